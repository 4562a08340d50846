@import java.util.List
@import org.tilejudge.lab.view.Failures
@import org.tilejudge.message.Language
@import org.tilejudge.view.Figures
@import org.tilejudge.view.Screen
@param Language lang
@param List<ComparisonPage.SolverSummary> summaries
<section id="tallies">
  <h2>${lang.text("lab.summary.title")}</h2>
  <div class="scroll" tabindex="0" role="region" aria-label="${lang.text("lab.summary.label")}">
    <table>
      <thead>
        <tr>
          <th scope="col">${lang.text("lab.figures.solver")}</th><th scope="col">${lang.text("lab.figures.optimal")}</th><th scope="col">${lang.text("lab.summary.share")}</th><th scope="col">${lang.text("lab.summary.longer")}</th>
          <th scope="col">${lang.text("lab.summary.failed")}</th>
        </tr>
      </thead>
      <tbody>
        @for(var summary : summaries)
          <tr>
            <th scope="row" class="solver">${summary.solver()}</th>
            <td>${summary.boards() == 0 ? "–" : lang.text("lab.figures.part-of", Figures.whole(summary.optimal()), Figures.whole(summary.boards()))}</td>
            <td>${summary.boards() == 0 ? "" : Figures.share(summary.optimal(), summary.boards())}</td>
            <td>${Figures.whole(summary.longer())}</td><td>${Figures.whole(summary.wrong())}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  @for(var summary : summaries)
    !{var failure = summary.firstFailure();}
    @if(failure != null)
      <p class="outcome bad">
        ${Screen.harmless(Failures.first(summary.solver(), failure).in(lang))}
      </p>
    @endif
  @endfor
</section>
