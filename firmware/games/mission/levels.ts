export { default as BUILT_IN_LEVELS } from '../../../assets/mission/levels/*.lvl';
