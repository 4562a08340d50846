@import gg.jte.Content
@import org.tilejudge.course.marking.Feedback
@import org.tilejudge.message.Language
@import org.tilejudge.view.Figures
@import org.tilejudge.view.page.PageParts
@param Language lang
@param Feedback.Run run
@param boolean opensFirstFailure
!{var first = run.result().firstFailure().orElse(null);}
@for(var test : ShownTest.allOf(run))
  !{var result = test.result();}
  !{var boards = test.boards();}
  <details class="test" open="${opensFirstFailure && result.equals(first)}">
    <summary>
      ${PageParts.verdictInWords(lang, result.verdict())} ${result.name()}
      <span class="note">${test.figures().in(lang)}</span>
    </summary>
    @if(!result.explanation().isEmpty())
      <p class="lines">${result.explanation().in(lang)}</p>
    @endif
    @for(var board : boards)
      @template.asked(lang, board, test.hasSeveralBoards())
    @endfor
    @if(test.hasFurtherBoards())
      <p class="note">${lang.text("course.page.further-boards")}</p>
    @endif
    !{Content text = @`
      ${PageParts.excerpt(lang.text("course.page.input"), test.clippedInput())}
      ${PageParts.excerpt(lang.text("course.page.output"), result.stdout())}
    `;}
    @if(boards.isEmpty())
      ${text}
    @else
      <details class="raw" open="${test.needsItsText()}"><summary>${lang.text("view.as-text")}</summary>${text}</details>
    @endif
    ${PageParts.excerpt("stderr", result.stderr())}
    ${PageParts.excerpt(lang.text("course.page.trace"), result.trace())}
  </details>
@endfor
@if(!run.result().hotspots().isEmpty())
  <h3>${lang.text("course.page.where-steps-went")}</h3>
  <ul>
    @for(var hotspot : run.result().hotspots())
      <li>${lang.text("course.page.hotspot", Figures.percent(hotspot.share()), hotspot.label(), hotspot.file() + ":" + hotspot.line())}</li>
    @endfor
  </ul>
@endif
