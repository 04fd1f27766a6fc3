/** Three-way merge of scene files, by node id and field by field. It reads no other file. */
@NullMarked
package dev.sceneloft.workspace.merge;

import org.jspecify.annotations.NullMarked;
