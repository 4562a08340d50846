@import org.tilejudge.message.Language
@param Language lang
<dialog id="keys">
  <h2>${lang.text("review.keys")}</h2>
  <dl>
    <dt><kbd>n</kbd> <kbd>Ctrl+Enter</kbd></dt><dd>${lang.text("review.key.unmarked")}</dd>
    <dt><kbd>j</kbd> <kbd>k</kbd></dt><dd>${lang.text("review.key.step")}</dd>
    <dt><kbd>1</kbd> … <kbd>0</kbd> <kbd>Shift+Q</kbd> …</dt><dd>${lang.text("review.key.tick")}</dd>
    <dt><kbd>p</kbd> <kbd>c</kbd></dt><dd>${lang.text("review.key.type")}</dd>
    <dt><kbd>Esc</kbd></dt><dd>${lang.text("review.key.leave")}</dd>
    <dt><kbd>m</kbd></dt><dd>${lang.text("review.key.part")}</dd>
    <dt><kbd>a</kbd></dt><dd>${lang.text("review.key.add")}</dd>
    <dt><kbd>u</kbd></dt><dd>${lang.text("review.key.undo")}</dd>
    <dt><kbd>r</kbd> <kbd>f</kbd></dt><dd>${lang.text("review.key.files")}</dd>
    <dt><kbd>[</kbd> <kbd>]</kbd></dt><dd>${lang.text("review.key.any-file")}</dd>
    <dt><kbd>Space</kbd> <kbd>Shift+Space</kbd></dt><dd>${lang.text("review.key.scroll")}</dd>
    <dt><kbd>↑</kbd> <kbd>↓</kbd> <kbd>Enter</kbd></dt><dd>${lang.text("review.key.line")}</dd>
    <dt><kbd>o</kbd></dt><dd>${lang.text("review.key.override")}</dd>
    <dt><kbd>h</kbd> <kbd>g</kbd></dt><dd>${lang.text("review.key.other")}</dd>
  </dl>
  <form method="dialog" data-plain><button>${lang.text("review.close")}</button></form>
</dialog>
