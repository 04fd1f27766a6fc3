/**
 * Scene, prefab and project files: reading with exact errors, and canonical writing. The only
 * package that sees Jackson.
 */
@NullMarked
package dev.sceneloft.runtime.format;

import org.jspecify.annotations.NullMarked;
