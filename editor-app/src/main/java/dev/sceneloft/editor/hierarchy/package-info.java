/**
 * The Hierarchy panel: the tree as a flat virtual list, with the workspace's selection and not one
 * of its own.
 */
@NullMarked
package dev.sceneloft.editor.hierarchy;

import org.jspecify.annotations.NullMarked;
