import type { SumDropModel, SumDropMove } from "../../generated/types";
import type { GameScreens } from "../contract";
import { HowTo } from "./HowTo";
import { Play } from "./Play";
import { rehearsal } from "./rehearsal";
import { Final } from "./Well";
import "./sumdrop.css";

const screens: GameScreens<SumDropModel, SumDropMove> = {
  Play,
  ending: 2200,
  Final,
  HowTo,
  rehearsal,
};

export default screens;
