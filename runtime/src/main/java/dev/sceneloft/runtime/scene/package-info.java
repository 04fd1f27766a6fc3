/**
 * The node tree, stored as copy-on-write pages so that a snapshot or a fork shares all that has not
 * changed. Nothing here recurses over a tree.
 */
@NullMarked
package dev.sceneloft.runtime.scene;

import org.jspecify.annotations.NullMarked;
