import initBox2D from "box2d3-wasm";

const b2 = await initBox2D({ pthreadCount: 0 });
const gravity = new b2.b2Vec2(0, 10);
const world = b2.b2CreateWorld(Object.assign(b2.b2DefaultWorldDef(), { gravity }));
const type = b2.b2BodyType.b2_dynamicBody;
const ball = b2.b2CreateBody(world, Object.assign(b2.b2DefaultBodyDef(), { type }));
const circle = Object.assign(new b2.b2Circle(), { center: new b2.b2Vec2(0, 0), radius: 1 });
b2.b2CreateCircleShape(ball, b2.b2DefaultShapeDef(), circle);
for (let i = 0; i < 60; i++) b2.b2World_Step(world, 1 / 60, 4);
export const fall = b2.b2Body_GetPosition(ball).y;
