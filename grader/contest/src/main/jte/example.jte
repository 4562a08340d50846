@import org.tilejudge.view.page.PageParts
@param Page page
@param ShownInput shown
!{var lang = page.language();}
<div class="drawn">@for(var puzzle : shown.boards())${PageParts.puzzle(lang, puzzle, null, out -> {})}@endfor</div>
<div class="pair">
  <div><h3>${lang.text("contest.submission.input")}</h3><pre>${"\n" + shown.input()}</pre></div>
  <div><h3>${lang.text("contest.problem.right-output")}</h3><pre class="right">${"\n" + shown.answer()}</pre></div>
</div>
