/**
 * The reference page and the language server's stubs, written from the declarations of the API and
 * the components.
 */
@NullMarked
package dev.sceneloft.workspace.reference;

import org.jspecify.annotations.NullMarked;
