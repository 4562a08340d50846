@import org.tilejudge.formats.Layout
@import org.tilejudge.message.Language
@import org.tilejudge.view.page.PageParts
@param Language lang
@param ComparisonPage page
!{var comparison = page.comparison();}
${PageParts.frame(lang, lang.text("lab.comparison.title"), LabPages.assets("plots", "tree", "save"), @`
<header>
  <h1>${lang.text("lab.comparison.title")}</h1>
  <p id="method">
    ${lang.text("lab.comparison.boards", comparison.seed(), comparison.boards(), Layout.compact(comparison.goal()))}
    ${lang.text("lab.comparison.means")}
  </p>
  <p class="note">
    ${lang.text("lab.comparison.note")}
  </p>
  @for(var note : page.notes())
    <p class="outcome mixed left-out">${ComparisonPage.shown(note, lang)}</p>
  @endfor
</header>
<section>
  <h2>${lang.text("lab.comparison.plots")}</h2>
  <div class="pair">
    @for(var plot : page.plots())
      <figure class="plot">
        @template.plot(lang, plot)
        <figcaption>
          @template.save(lang, plot.metric().fileName(), plot.metric().title().in(lang))
          <span class="note">
            @for(String names : plot.coinciding())
              ${lang.text("lab.comparison.same-line", names)}
            @endfor
            @if(!plot.absent().isEmpty())
              ${lang.text("lab.comparison.no-figures", plot.absent())}
            @endif
          </span>
        </figcaption>
      </figure>
    @endfor
  </div>
</section>
@template.summaries(lang, page.summaries())
@template.figures(lang, page)
@if(page.report() != null)
  @template.searches(lang, comparison, page.report())
  @template.audits(lang, page.report())
@endif
`)}
