import { encode } from "fast-png";

/** Every pixel differs from its neighbours, so that any flip or slip shows. One in seven is `hole`. */
export function noisePng(width: number, height: number, hole: readonly number[] = [0, 0, 0, 0]): Uint8Array {
  const pixelAt = (at: number): readonly number[] =>
    at % 7 === 3 ? hole : [(at * 37) % 256, (at * 101) % 251, (at * at) % 241, 255];
  return encode({
    width,
    height,
    data: Uint8Array.from(Array.from({ length: width * height }, (_, at) => pixelAt(at)).flat()),
  });
}

export const ROCK_TSX = `<tileset name="rock" tilewidth="8" tileheight="8" tilecount="8" columns="4">
 <image source="rock.png" width="32" height="16"/>
</tileset>`;

/** Three cells by one, with two tiles and one object. It needs `art/rock.tsx`. */
export const CAVE_TMX = `<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
 <tileset firstgid="1" source="art/rock.tsx"/>
 <layer name="ground" width="3" height="1"><data encoding="csv">1,0,2</data></layer>
 <objectgroup name="things"><object id="1" type="goal" x="16" y="0"/></objectgroup>
</map>`;

export const ROCK_FILES = { "art/rock.tsx": ROCK_TSX, "art/rock.png": noisePng(32, 16) };
