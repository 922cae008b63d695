export { default as BUILT_IN_LEVELS } from '../../../assets/make-it-hit/levels/*.yaml';
