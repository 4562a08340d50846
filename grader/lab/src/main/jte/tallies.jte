@import java.util.List
@import org.tilejudge.lab.view.Failures
@import org.tilejudge.message.Language
@import org.tilejudge.view.Figures
@import org.tilejudge.view.Screen
@param Language lang
@param List<ComparisonPage.Tally> tallies
<section id="tallies">
  <h2>${lang.say("How often each was optimal")}</h2>
  <div class="scroll" tabindex="0" role="region" aria-label="${lang.say("Optimal answers by solver")}">
    <table>
      <thead>
        <tr>
          <th scope="col">${lang.say("Solver")}</th><th scope="col">${lang.say("Optimal")}</th><th scope="col">${lang.say("Share")}</th><th scope="col">${lang.say("Longer")}</th>
          <th scope="col">${lang.say("Failed")}</th>
        </tr>
      </thead>
      <tbody>
        @for(var tally : tallies)
          <tr>
            <th scope="row" class="solver">${tally.solver()}</th>
            <td>${lang.say("{#0} of {#1}", Figures.whole(tally.optimal()), Figures.whole(tally.boards()))}</td>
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
        ${lang.say("{0} first failed on {*1}", tally.solver(), Screen.harmless(Failures.describe(failure)))}
      </p>
    @endif
  @endfor
</section>
