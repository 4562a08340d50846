@import org.tilejudge.formats.Layout
@import org.tilejudge.judge.Problem
@import org.tilejudge.judge.Result
@import org.tilejudge.message.Language
@import org.tilejudge.support.Texts
@import org.tilejudge.view.Figures
@import org.tilejudge.view.page.PageParts
@param Language lang
@param Problem problem
@param Result result
!{var first = result.firstFailure().orElse(null);}
@for(int index = 0; index < result.tests().size(); index++)
  !{var test = result.tests().get(index);}
  <details class="test" open="${test.equals(first)}">
    <summary>
      ${PageParts.verdict(lang, test.verdict())} ${test.name()}
      <span class="note">
        ${Figures.time(test.cpu())}, ${Figures.memory(test.memory())}@if(test.lengths() != null), ${lang.text("course.page.moves", test.lengths().moves(), test.lengths().optimal())}@endif@if(test.effort().steps() != null), ${lang.text("course.page.steps", test.effort().steps())}@endif
      </span>
    </summary>
    <p class="lines">${test.explanation().in(lang)}</p>
    @if(test.mistake() != null)
      !{var mistake = test.mistake();}
      <p>
        ${lang.text("course.page.board", mistake.board(), Layout.compact(mistake.puzzle().start()), Layout.compact(mistake.puzzle().goal()))}
        @if(mistake.answer() != null)${lang.text("course.page.its-answer")} <code>${mistake.answer()}</code>@endif
      </p>
    @endif
    @if(problem.question().hasListedTests())
      ${PageParts.excerpt(lang.text("course.page.input"), Texts.clip(problem.tests().get(index).input(), 2000))}
    @endif
    ${PageParts.excerpt(lang.text("course.page.output"), test.stdout())}
    ${PageParts.excerpt("stderr", test.stderr())}
    ${PageParts.excerpt(lang.text("course.page.trace"), test.trace())}
  </details>
@endfor
@if(!result.hotspots().isEmpty())
  <h3>${lang.text("course.page.where-steps-went")}</h3>
  <ul>
    @for(var hotspot : result.hotspots())
      <li>${lang.text("course.page.hotspot", Figures.percent(hotspot.share()), hotspot.label(), hotspot.file() + ":" + hotspot.line())}</li>
    @endfor
  </ul>
@endif
