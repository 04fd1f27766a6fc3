package dev.sceneloft.workspace.plugin;

/**
 * The part of a feature's editing that needs no window. It keeps no state: every project shares it.
 */
@FunctionalInterface
public interface WorkspacePlugin {
  void register(WorkspaceRegistrar registrar);
}
