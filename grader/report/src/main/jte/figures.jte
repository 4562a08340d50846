@import org.tilejudge.report.Figures
@import org.tilejudge.report.Screen
@param ComparisonPage page
<section id="figures">
  <h2>Figures</h2>
  @for(int distance : page.comparison().distances())
    <h3 id="distance-${distance}">Distance ${distance}</h3>
    <div class="scroll" tabindex="0" role="region" aria-labelledby="distance-${distance}">
      <table>
        <thead>
          <tr>
            <th scope="col">Solver</th><th scope="col">Optimal</th><th scope="col">Length</th>
            <th scope="col">Generated</th><th scope="col">Expanded</th><th scope="col">Steps</th>
          <th scope="col">Time (ms)</th><th scope="col">Memory (MiB)</th>
          </tr>
        </thead>
        <tbody>
          @for(var row : page.rowsAt(distance))
            !{var means = row.means();}
            <tr>
              <th scope="row" class="solver">${Screen.harmless(row.solver())}</th>
              <td>${row.boards() == 0 ? "not run" : Figures.whole(row.optimalCount()) + " of " + Figures.whole(row.boards())}</td>
              @if(means == null)
                <td>–</td><td>–</td><td>–</td><td>–</td><td>–</td><td>–</td>
              @else
                <td>${Figures.decimal(means.length(), 2)}</td>
                <td>${means.generated() == null ? "–" : Figures.whole(means.generated())}</td>
                <td>${means.expanded() == null ? "–" : Figures.whole(means.expanded())}</td>
                <td>${means.steps() == null ? "–" : Figures.whole(means.steps())}</td>
              <td>${Figures.decimal(Figures.millis(means.cpu()), 3)}</td>
                <td>${Figures.decimal(means.memory().inMib(), 2)}</td>
              @endif
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  @endfor
</section>
