@import org.tilejudge.message.Language
@import org.tilejudge.view.Figures
@import org.tilejudge.view.Screen
@param Language lang
@param ComparisonPage page
<section id="figures">
  <h2>${lang.text("lab.figures.title")}</h2>
  @for(int distance : page.comparison().distances())
    <h3 id="distance-${distance}">${lang.text("lab.figures.distance", distance)}</h3>
    <div class="scroll" tabindex="0" role="region" aria-labelledby="distance-${distance}">
      <table>
        <thead>
          <tr>
            <th scope="col">${lang.text("lab.figures.solver")}</th><th scope="col">${lang.text("lab.figures.optimal")}</th><th scope="col">${lang.text("lab.figures.length")}</th>
            <th scope="col">${lang.text("lab.counts.generated")}</th><th scope="col">${lang.text("lab.counts.expanded")}</th><th scope="col">${lang.text("lab.metric.steps")}</th>
          <th scope="col">${lang.text("lab.figures.time")}</th><th scope="col">${lang.text("lab.figures.memory")}</th>
          </tr>
        </thead>
        <tbody>
          @for(var row : page.rowsAt(distance))
            !{var means = row.means();}
            <tr>
              <th scope="row" class="solver">${Screen.harmless(row.solver())}</th>
              <td>${page.optimal(row).in(lang)}</td>
              @if(means == null)
                <td>–</td><td>–</td><td>–</td><td>–</td><td>–</td><td>–</td>
              @else
                <td>${Figures.decimal(means.length(), 2)}</td>
                <td>${means.generated() == null ? "–" : Figures.whole(means.generated())}</td>
                <td>${means.expanded() == null ? "–" : Figures.whole(means.expanded())}</td>
                <td>${means.steps() == null ? "–" : Figures.whole(means.steps())}</td>
              <td>${Figures.decimal(Figures.millis(means.cpu()), 3)}</td>
                <td>${means.memory() == null ? "–" : Figures.decimal(means.memory().inMib(), 2)}</td>
              @endif
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  @endfor
</section>
