@import org.tilejudge.formats.Layout
@import org.tilejudge.message.Language
@import org.tilejudge.view.page.PageParts
@param Language lang
@param ComparisonPage page
!{var comparison = page.comparison();}
${PageParts.frame(lang, lang.say("Solvers compared"), LabPages.assets("plots"), @`
<header>
  <h1>${lang.say("Solvers compared")}</h1>
  <p id="method">
    ${lang.say("Each solver got the same random boards (seed {#0}), up to {#1} board(s) at each distance from the goal {2}.", comparison.seed(), comparison.boards(), Layout.compact(comparison.goal()))}
    ${lang.say("Length, nodes, steps and processor time are means over those it solved, and memory is that of the first of them, solved alone.")}
  </p>
  <p class="note">
    ${lang.say("A board's distance is the fewest moves that solve it. Nodes are as each solver reports them. A solver that passes the time or memory limit gets no further boards.")}
  </p>
</header>
<section>
  <h2>${lang.say("Plots")}</h2>
  <div class="pair">
    @for(var plot : page.plots())
      <figure class="plot">
        @template.plot(lang, plot)
        <figcaption>
          <button type="button" data-file="${plot.measure().fileName()}"
                  aria-label="${lang.say("Save as SVG")}: ${lang.translate(plot.measure().title())}">${lang.say("Save as SVG")}</button>
          <span class="note">
            @for(String names : plot.coinciding())
              ${lang.say("On the same line: {0}.", names)}
            @endfor
            @if(!plot.absent().isEmpty())
              ${lang.say("No figures from {0}.", plot.absent())}
            @endif
          </span>
        </figcaption>
      </figure>
    @endfor
  </div>
</section>
@template.tallies(lang, page.tallies())
@template.figures(lang, page)
`)}
