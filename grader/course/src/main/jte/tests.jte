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
        ${Figures.time(test.cpu())}, ${Figures.memory(test.memory())}@if(test.lengths() != null), ${lang.say("{#0} move(s) (the fewest: {#1})", test.lengths().moves(), test.lengths().optimal())}@endif@if(test.effort().steps() != null), ${lang.say("{#0} step(s)", Figures.whole(test.effort().steps()))}@endif
      </span>
    </summary>
    <p class="lines">${lang.translate(test.message())}</p>
    @if(test.mistake() != null)
      !{var mistake = test.mistake();}
      <p>
        ${lang.say("Board {#0} goes from {1} to {2}.", mistake.board(), Layout.compact(mistake.puzzle().start()), Layout.compact(mistake.puzzle().goal()))}
        @if(mistake.answer() != null)${lang.say("Its answer:")} <code>${mistake.answer()}</code>@endif
      </p>
    @endif
    ${PageParts.excerpt(lang.say("Input"), Texts.clip(problem.tests().get(index).input(), 2000))}
    ${PageParts.excerpt(lang.say("Output"), test.stdout())}
    ${PageParts.excerpt(lang.say("stderr"), test.stderr())}
    ${PageParts.excerpt(lang.say("Trace"), test.trace())}
  </details>
@endfor
@if(!result.hotspots().isEmpty())
  <h3>${lang.say("Where the steps went")}</h3>
  <ul>
    @for(var hotspot : result.hotspots())
      <li>${lang.say("{0} in {*1}, {2}", Figures.percent(hotspot.share()), hotspot.what(), hotspot.file() + ":" + hotspot.line())}</li>
    @endfor
  </ul>
@endif
