package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.world.Node;

/** A handle to a node, or to something on one. */
interface NodeOwned {
  Node node();
}
