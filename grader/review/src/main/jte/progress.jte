@param DeskPage page
@param ClassScreen screen
<span id="progress" class="progress">
  <progress value="${screen.marked()}" max="${Math.max(1, screen.toMark())}"></progress>
  ${page.language().text("review.progress", screen.marked(), screen.toMark())}
</span>
