package dev.sceneloft.workspace.animation;

import dev.sceneloft.runtime.animation.Animator;
import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.model.Clip;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.workspace.check.CheckedNode;
import dev.sceneloft.workspace.plugin.WorkspacePlugin;
import dev.sceneloft.workspace.plugin.WorkspaceRegistrar;

/** Registers the check of an Animator's clip. */
public final class AnimationWorkspacePlugin implements WorkspacePlugin {
  @Override
  public void register(WorkspaceRegistrar registrar) {
    registrar.addCheck(Animator.TYPE, AnimationWorkspacePlugin::checkClip);
  }

  private static void checkClip(Animator animator, CheckedNode node) {
    Model model =
        animator.clip().isEmpty()
            ? null
            : AssetCache.of(node.project(), _ -> {})
                .get(Model.class, animator.modelIn(node.data().components()));
    if (model != null && model.clip(animator.clip()) == null) {
      node.report(Clip.unknown(animator.clip(), model.clips()).report());
    }
  }
}
