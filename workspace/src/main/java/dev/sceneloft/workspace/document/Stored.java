package dev.sceneloft.workspace.document;

import dev.sceneloft.runtime.asset.FileStamp;

/** What a file held when the editor last read or wrote it. */
public record Stored<T>(T content, FileStamp stamp) {}
