/** Reads model files with Assimp, in a process of its own, so that no file can crash its caller. */
@NullMarked
package dev.sceneloft.runtime.importer;

import org.jspecify.annotations.NullMarked;
