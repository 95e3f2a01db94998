import type { BlocksModel, BlocksMove } from "../../generated/types";
import type { GameScreens } from "../contract";
import { Final } from "./Final";
import { HowTo } from "./HowTo";
import { Play } from "./Play";
import { rehearsal } from "./rehearsal";

const screens: GameScreens<BlocksModel, BlocksMove> = {
  Play,
  ending: 2500,
  Final,
  HowTo,
  rehearsal,
};

export default screens;
