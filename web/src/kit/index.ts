// What every screen and game may use.

export { afterPaint } from "./afterPaint";
export { Icon, type IconName } from "./Icon";
export { isComposing } from "./keyboard";
export { reducedMotion, useFrames, useFramesOnDemand } from "./motion";
export { sound, type Sound } from "./sound";
export { language, t } from "./text";
export { colours, series } from "./theme";
export { preventFling } from "./touch";
export { useLater } from "./useLater";
