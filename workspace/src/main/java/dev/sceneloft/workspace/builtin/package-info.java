/**
 * The list of the built-in features that need no window, and nothing else. It is the only package
 * of this module that knows them all.
 */
@NullMarked
package dev.sceneloft.workspace.builtin;

import org.jspecify.annotations.NullMarked;
