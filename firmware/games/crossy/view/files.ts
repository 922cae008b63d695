// Every file here is made from a PNG of assets/crossy/art, by `npm run art`.

import aceColours from '../../../../assets/crossy/sprites/characters/ace/colours.hex';
import aceWalk from '../../../../assets/crossy/sprites/characters/ace/walk.anisprite';
import boltColours from '../../../../assets/crossy/sprites/characters/bolt/colours.hex';
import boltWalk from '../../../../assets/crossy/sprites/characters/bolt/walk.anisprite';
import novaColours from '../../../../assets/crossy/sprites/characters/nova/colours.hex';
import novaWalk from '../../../../assets/crossy/sprites/characters/nova/walk.anisprite';
import pipColours from '../../../../assets/crossy/sprites/characters/pip/colours.hex';
import pipWalk from '../../../../assets/crossy/sprites/characters/pip/walk.anisprite';
import prickleColours from '../../../../assets/crossy/sprites/characters/prickle/colours.hex';
import prickleWalk from '../../../../assets/crossy/sprites/characters/prickle/walk.anisprite';
import wispColours from '../../../../assets/crossy/sprites/characters/wisp/colours.hex';
import wispWalk from '../../../../assets/crossy/sprites/characters/wisp/walk.anisprite';
import casinoColours from '../../../../assets/crossy/sprites/maps/casino/colours.hex';
import casinoMobs from '../../../../assets/crossy/sprites/maps/casino/mobs.anisprite';
import casinoScenery from '../../../../assets/crossy/sprites/maps/casino/scenery.sprite';
import cityColours from '../../../../assets/crossy/sprites/maps/city/colours.hex';
import cityMobs from '../../../../assets/crossy/sprites/maps/city/mobs.anisprite';
import cityScenery from '../../../../assets/crossy/sprites/maps/city/scenery.sprite';
import desertColours from '../../../../assets/crossy/sprites/maps/desert/colours.hex';
import desertMobs from '../../../../assets/crossy/sprites/maps/desert/mobs.anisprite';
import desertScenery from '../../../../assets/crossy/sprites/maps/desert/scenery.sprite';
import forestColours from '../../../../assets/crossy/sprites/maps/forest/colours.hex';
import forestMobs from '../../../../assets/crossy/sprites/maps/forest/mobs.anisprite';
import forestScenery from '../../../../assets/crossy/sprites/maps/forest/scenery.sprite';
import manorColours from '../../../../assets/crossy/sprites/maps/manor/colours.hex';
import manorMobs from '../../../../assets/crossy/sprites/maps/manor/mobs.anisprite';
import manorScenery from '../../../../assets/crossy/sprites/maps/manor/scenery.sprite';
import spaceColours from '../../../../assets/crossy/sprites/maps/space/colours.hex';
import spaceMobs from '../../../../assets/crossy/sprites/maps/space/mobs.anisprite';
import spaceScenery from '../../../../assets/crossy/sprites/maps/space/scenery.sprite';
import acePortraitColours from '../../../../assets/crossy/sprites/portraits/ace/colours.hex';
import acePortrait from '../../../../assets/crossy/sprites/portraits/ace/portrait.sprite';
import boltPortraitColours from '../../../../assets/crossy/sprites/portraits/bolt/colours.hex';
import boltPortrait from '../../../../assets/crossy/sprites/portraits/bolt/portrait.sprite';
import novaPortraitColours from '../../../../assets/crossy/sprites/portraits/nova/colours.hex';
import novaPortrait from '../../../../assets/crossy/sprites/portraits/nova/portrait.sprite';
import pipPortraitColours from '../../../../assets/crossy/sprites/portraits/pip/colours.hex';
import pipPortrait from '../../../../assets/crossy/sprites/portraits/pip/portrait.sprite';
import pricklePortraitColours from '../../../../assets/crossy/sprites/portraits/prickle/colours.hex';
import pricklePortrait from '../../../../assets/crossy/sprites/portraits/prickle/portrait.sprite';
import wispPortraitColours from '../../../../assets/crossy/sprites/portraits/wisp/colours.hex';
import wispPortrait from '../../../../assets/crossy/sprites/portraits/wisp/portrait.sprite';

export const CHARACTER_FILES = {
  pip: [pipColours, pipWalk, pipPortraitColours, pipPortrait],
  bolt: [boltColours, boltWalk, boltPortraitColours, boltPortrait],
  wisp: [wispColours, wispWalk, wispPortraitColours, wispPortrait],
  prickle: [prickleColours, prickleWalk, pricklePortraitColours, pricklePortrait],
  nova: [novaColours, novaWalk, novaPortraitColours, novaPortrait],
  ace: [aceColours, aceWalk, acePortraitColours, acePortrait],
} as const;

export const MAP_FILES = {
  forest: [forestColours, forestScenery, forestMobs],
  city: [cityColours, cityScenery, cityMobs],
  manor: [manorColours, manorScenery, manorMobs],
  desert: [desertColours, desertScenery, desertMobs],
  space: [spaceColours, spaceScenery, spaceMobs],
  casino: [casinoColours, casinoScenery, casinoMobs],
} as const;
