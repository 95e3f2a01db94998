import type { StatesModel, StatesMove } from "../../generated/types";
import type { GameScreens } from "../contract";
import { HowTo } from "./HowTo";
import { Reveal } from "./Missed";
import { Play } from "./Play";
import { rehearsal } from "./rehearsal";
import { Final } from "./Scene";

const screens: GameScreens<StatesModel, StatesMove> = {
  Play,
  ending: 4500,
  Final,
  Reveal,
  HowTo,
  rehearsal,
};

export default screens;
