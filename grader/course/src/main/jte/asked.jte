@import org.tilejudge.message.Language
@import org.tilejudge.view.page.PageParts
@param Language lang
@param ShownTest.Asked board
@param boolean numbered
!{var mistake = board.mistake();}
${PageParts.puzzle(lang, board.puzzle(), mistake == null ? null : mistake.stop(), @`
  @if(numbered)
    <p class="${mistake == null ? "note" : "failing"}">${mistake == null ? lang.text("course.page.board", board.number()) : lang.text("course.page.failing-board", board.number())}</p>
  @endif
  ${PageParts.answer(lang, lang.text("view.answer.given"), board.answer())}
  @if(board.answer() == null && mistake != null && mistake.answer() != null)
    <p class="answer"><span class="note">${lang.text("view.answer.given")}</span> <code>${mistake.answer()}</code></p>
  @endif
`)}
