@import org.tilejudge.formats.Layout
@import org.tilejudge.judge.internal.io.Texts
@param ComparisonPage page
!{var comparison = page.comparison();}
@template.frame(title = "Solvers compared", assets = Assets.of("plots"), body = @`
<header>
  <h1>Solvers compared</h1>
  <p id="method">
    Each solver got the same random boards (seed ${comparison.seed()}), up to ${Texts.count(comparison.boards(), "board")}
    at each distance from the goal ${Layout.compact(comparison.goal())}; length, nodes, steps and processor time are means over
    those it solved, and memory is that of the first of them, solved alone.
  </p>
  <p class="note">
    A board's distance is the fewest moves that solve it. Nodes are as each solver reports them. A solver that passes
    the time or memory limit gets no further boards.
  </p>
</header>
<section>
  <h2>Plots</h2>
  <div class="pair">
    @for(var plot : page.plots())
      <figure class="plot">
        @template.plot(plot)
        <figcaption>
          <button type="button" data-file="${plot.measure().fileName()}"
                  aria-label="Save as SVG: ${plot.measure().title()}">Save as SVG</button>
          <span class="note">
            @for(String names : plot.coinciding())
              On the same line: ${names}.
            @endfor
            @if(!plot.absent().isEmpty())
              No figures from ${plot.absent()}.
            @endif
          </span>
        </figcaption>
      </figure>
    @endfor
  </div>
</section>
@template.tallies(page.tallies())
@template.figures(page)
`)
