import type { NonogramModel, NonogramMove } from "../../generated/types";
import type { GameScreens } from "../contract";
import { HowTo } from "./HowTo";
import { Final, Reveal } from "./pictures";
import { Play } from "./Play";
import { rehearsal } from "./rehearsal";
import "./nonogram.css";

const screens: GameScreens<NonogramModel, NonogramMove> = {
  Play,
  ending: 4000,
  Final,
  Reveal,
  HowTo,
  rehearsal,
};

export default screens;
