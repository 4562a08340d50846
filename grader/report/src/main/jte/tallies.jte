@import java.util.List
@import org.tilejudge.formats.Layout
@import org.tilejudge.report.Figures
@import org.tilejudge.report.Screen
@param List<ComparisonPage.Tally> tallies
<section id="tallies">
  <h2>How often each was optimal</h2>
  <div class="scroll" tabindex="0" role="region" aria-label="Optimal answers by solver">
    <table>
      <thead>
        <tr>
          <th scope="col">Solver</th><th scope="col">Optimal</th><th scope="col">Share</th><th scope="col">Longer</th>
          <th scope="col">Failed</th>
        </tr>
      </thead>
      <tbody>
        @for(var tally : tallies)
          <tr>
            <th scope="row" class="solver">${tally.solver()}</th>
            <td>${Figures.whole(tally.optimal())} of ${Figures.whole(tally.boards())}</td>
            <td>${tally.boards() == 0 ? "" : Figures.share(tally.optimal(), tally.boards())}</td>
            <td>${Figures.whole(tally.longer())}</td><td>${Figures.whole(tally.wrong())}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  @for(var tally : tallies)
    !{var failure = tally.firstFailure();}
    @if(failure != null)
      <p class="outcome bad">
        <bdi>${tally.solver()}</bdi> first failed on ${Layout.compact(failure.board())} (distance ${failure.distance()}),
        ${failure.verdict()}: ${Screen.harmless(failure.message())}
      </p>
    @endif
  @endfor
</section>
