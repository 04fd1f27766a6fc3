/**
 * One scene or prefab being edited: its tree, its selection and its history. The UI thread owns it.
 */
@NullMarked
package dev.sceneloft.workspace.document;

import org.jspecify.annotations.NullMarked;
