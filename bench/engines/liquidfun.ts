// LiquidFun as WebAssembly with SIMD: 8 velocity and 3 position iterations, and the particle iterations that
// it recommends for the scene, but at least 3. It has only what the scenes with a liquid need.
/// <reference types="liquidfun-wasm" />
import type { Geometry, Liquid, Point, Scene, SceneBody } from "../scenes/types.ts";
import { TIME_STEP } from "../scenes/types.ts";
import type { Engine, EngineWorld } from "./types.ts";

/** Its particles rest three quarters of a diameter apart. */
const SPACING_IN_RADII = 1.5;

let b2: typeof Box2D & EmscriptenModule;

const vector = ({ x, y }: Point): Box2D.b2Vec2 => new b2.b2Vec2(x, y);

function lacks(what: string): never {
  throw new Error(`The benchmark does not give LiquidFun ${what}`);
}

function shapeOf(geometry: Geometry): Box2D.b2Shape {
  if (geometry.kind === "circle") {
    return Object.assign(new b2.b2CircleShape(), {
      m_radius: geometry.radius,
      m_p: vector(geometry),
    });
  }
  if (geometry.kind !== "box") lacks(`a ${geometry.kind}`);
  const shape = new b2.b2PolygonShape();
  shape.SetAsBox(geometry.width / 2, geometry.height / 2, vector(geometry), 0);
  return shape;
}

function pour(world: Box2D.b2World, { spacing, positions }: Liquid): Box2D.b2ParticleSystem {
  const radius = spacing / SPACING_IN_RADII;
  const system = world.CreateParticleSystem(
    Object.assign(new b2.b2ParticleSystemDef(), { radius }),
  );
  const particle = new b2.b2ParticleDef();
  for (let at = 0; at < positions.length; at += 2) {
    particle.position.Set(positions[at], positions[at + 1]);
    system.CreateParticle(particle);
  }
  return system;
}

function createWorld(scene: Scene): EngineWorld<Box2D.b2Body> {
  const world = new b2.b2World(vector(scene.gravity));
  world.SetAllowSleeping(scene.sleep);
  const system = pour(world, scene.liquid as Liquid);
  const particleIterations = Math.max(3, world.CalculateReasonableParticleIterations(TIME_STEP));
  return {
    add({ type, angle, vx, vy, angularVelocity, density, shapes, x, y }: SceneBody): Box2D.b2Body {
      const motion = {
        position: vector({ x, y }),
        angle,
        linearVelocity: vector({ x: vx, y: vy }),
        angularVelocity,
      };
      const body = world.CreateBody(
        Object.assign(new b2.b2BodyDef(), motion, { type: b2[`b2_${type}Body`] }),
      );
      for (const geometry of shapes) {
        body.CreateFixture(
          Object.assign(new b2.b2FixtureDef(), scene.material, {
            density,
            shape: shapeOf(geometry),
          }),
        );
      }
      return body;
    },
    remove: (body) => world.DestroyBody(body),
    hinge: () => lacks("hinges"),
    step: () => world.Step(TIME_STEP, 8, 3, particleIterations),
    readPose(body, into): void {
      const { x, y } = body.GetPosition();
      Object.assign(into, { x, y, angle: body.GetAngle() });
    },
    particles(): Float32Array {
      const first = b2.getPointer(system.GetPositionBuffer()) / 4;
      return b2.HEAPF32.slice(first, first + 2 * system.GetParticleCount());
    },
    dispose: () => b2.destroy(world),
  };
}

/** Its build for browsers cannot run in Node, and its build for Node cannot find its own WebAssembly there. */
async function start(): Promise<typeof b2> {
  if (typeof process === "undefined") {
    return (await import("liquidfun-wasm/dist/es/Box2D.simd.js")).default();
  }
  const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  const script = require.resolve("liquidfun-wasm/dist/umd/Box2D.simd.js");
  const wasmBinary = process
    .getBuiltinModule("node:fs")
    .readFileSync(script.replace(/js$/, "wasm"));
  return require(script)({ wasmBinary });
}

export async function load(): Promise<Engine> {
  b2 ??= await start();
  return createWorld;
}
