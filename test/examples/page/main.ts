import { interceptSketches, mount } from "prall/sketch";

const examples = import.meta.glob("../../../examples/*.ts", { import: "default" });

// Without this, an example would start by itself as it is imported.
interceptSketches(() => {});

window.start = async (name, options) => {
  const example = await examples[`../../../examples/${name}.ts`]();
  window.game = mount(example, document.querySelector("main"), options);
};
