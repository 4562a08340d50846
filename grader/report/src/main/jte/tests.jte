@import org.tilejudge.formats.Layout
@import org.tilejudge.judge.Problem
@import org.tilejudge.judge.Result
@import org.tilejudge.judge.internal.io.Texts
@import org.tilejudge.report.Figures
@param Problem problem
@param Result result
!{var first = result.firstFailure().orElse(null);}
@for(int index = 0; index < result.tests().size(); index++)
  !{var test = result.tests().get(index);}
  <details class="test" open="${test.equals(first)}">
    <summary>
      @template.verdict(test.verdict()) ${test.name()}
      <span class="note">
        ${Figures.time(test.cpu())}, ${Figures.memory(test.memory())}@if(test.lengths() != null), ${Texts.count(test.lengths().moves(), "move")} (the fewest: ${test.lengths().optimal()})@endif@if(test.effort().steps() != null), ${Figures.whole(test.effort().steps())} steps@endif
      </span>
    </summary>
    <p class="lines">${test.message()}</p>
    @if(test.mistake() != null)
      !{var mistake = test.mistake();}
      <p>
        Board ${mistake.board()}, from <code>${Layout.compact(mistake.puzzle().start())}</code> to
        <code>${Layout.compact(mistake.puzzle().goal())}</code>@if(mistake.answer() != null), got the answer <code>${mistake.answer()}</code>@endif.
      </p>
    @endif
    @template.excerpt("Input", Texts.clip(problem.tests().get(index).input(), 2000))
    @template.excerpt("Output", test.stdout())
    @template.excerpt("stderr", test.stderr())
    @template.excerpt("Trace", test.trace())
  </details>
@endfor
@if(!result.hotspots().isEmpty())
  <h3>Where the steps went</h3>
  <ul>
    @for(var hotspot : result.hotspots())
      <li>${Figures.percent(hotspot.share())} in <code>${hotspot.what()}</code>, ${hotspot.file()}:${hotspot.line()}</li>
    @endfor
  </ul>
@endif
