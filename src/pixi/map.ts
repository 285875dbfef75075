import { Assets, Container, Matrix, Rectangle, Sprite, Texture } from "pixi.js";
import type { MapPicture } from "../import/index.ts";
import type { Body } from "../physics/index.ts";

/** A picture whose object has a body goes into a holder at that body's origin. */
function holderFor(sprite: Sprite, matrix: Matrix, { object }: MapPicture): Container {
  const { x = 0, y = 0, angle = 0 } = object ?? {};
  sprite.setFromMatrix(matrix.translate(-x, -y).rotate(-angle));
  return new Container({ children: [sprite] });
}

export async function drawPictures(
  all: Iterable<MapPicture>,
  attach: (holder: Container, body: Body) => void,
): Promise<Container> {
  const pictures = [...all];
  const images = [...new Set(pictures.map(({ image }) => image))];
  const sheets = new Map(
    await Promise.all(
      images.map(async (image) => [image, await Assets.load<Texture>(image)] as const),
    ),
  );
  // Smoothing would blend each tile's edge with its neighbour on the sheet.
  for (const sheet of sheets.values()) sheet.source.scaleMode = "nearest";
  const textures = new Map<string, Texture>();
  const map = new Container();
  for (const picture of pictures) {
    const { image, frame, object, opacity: alpha, layer: label } = picture;
    if (object?.body?.alive === false) continue;
    const key = [image, frame.x, frame.y, frame.width, frame.height].join();
    const { source } = sheets.get(image) as Texture;
    if (!textures.has(key))
      textures.set(
        key,
        new Texture({ source, frame: new Rectangle(frame.x, frame.y, frame.width, frame.height) }),
      );
    const sprite = new Sprite({ texture: textures.get(key), alpha, label });
    const matrix = new Matrix(...picture.matrix);
    if (object?.body) attach(map.addChild(holderFor(sprite, matrix, picture)), object.body);
    else map.addChild(sprite).setFromMatrix(matrix);
  }
  return map;
}
