import { Sprite } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { assets } from "./stage.js";

export const Icon = ({ name }: { name: string }): JSX.Element => <Sprite atlas={assets.atlasOf(name)} name={name} />;
