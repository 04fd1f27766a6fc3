/**
 * What the Assets panel does with files: create, copy in, move, delete, and find what uses them. A
 * change that rewrites other files is one undo step.
 */
@NullMarked
package dev.sceneloft.workspace.files;

import org.jspecify.annotations.NullMarked;
