package dev.sceneloft.workspace.play;

import dev.sceneloft.runtime.scene.DebugLine;
import dev.sceneloft.runtime.scene.Tree;
import java.util.List;

/** What the editor sees of a running game. */
public record GameFrame(
    Tree tree,
    long number,
    double time,
    List<DebugLine> strokes,
    boolean mouseLocked,
    boolean ended) {}
