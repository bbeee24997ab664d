// Makes one tree like another and keeps what is unchanged, so that focus, scrolling and pictures stay put.

export function parse(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

export function morph(old, wanted) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== wanted.nodeValue) old.nodeValue = wanted.nodeValue;
    return;
  }
  // A number that has been typed over stays, until the host has another for it.
  const isTyped = old.matches("input") && old.value !== old.defaultValue && old.defaultValue === wanted.defaultValue;
  for (const { name } of [...old.attributes]) {
    if (!wanted.hasAttribute(name) && !(name === "open" && old.matches("details"))) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const value = wanted.value;
  morphChildren(old, wanted);
  if (old.matches("select, input[type=number]") && !isTyped && old !== document.activeElement) old.value = value;
}

export function morphChildren(old, wanted) {
  const spares = new Map();
  for (const child of old.childNodes) spares.set(keyOf(child), [...(spares.get(keyOf(child)) ?? []), child]);
  const pairs = [...wanted.childNodes].map((child) => [spares.get(keyOf(child))?.shift(), child]);
  for (const child of [...spares.values()].flat()) child.remove();
  let next = old.firstChild;
  for (const [kept, child] of pairs) {
    if (kept) morph(kept, child);
    if (kept && kept === next) next = next.nextSibling;
    else old.insertBefore(kept ?? child, next);
  }
}

// Another picture is another element, as one that loses its src is drawn as broken.
function keyOf(node) {
  return `${node.nodeName} ${node.dataset?.key ?? node.dataset?.src ?? node.id ?? ""}`;
}
