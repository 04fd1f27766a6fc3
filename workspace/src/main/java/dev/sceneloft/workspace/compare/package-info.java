/**
 * What differs between two versions of a scene, in words; and git, which has the other versions.
 */
@NullMarked
package dev.sceneloft.workspace.compare;

import org.jspecify.annotations.NullMarked;
