@import org.tilejudge.formats.Layout
@import org.tilejudge.lab.Comparison
@import org.tilejudge.lab.CourseReport
@import org.tilejudge.message.Language
@param Language lang
@param Comparison comparison
@param CourseReport report
@if(!report.searches().isEmpty())
  <section id="searches">
    <h2>${lang.text("lab.report.trees")}</h2>
    <p>${lang.text("lab.report.tree-board", Layout.compact(report.searches().get(0).puzzle().start()), Layout.compact(comparison.goal()))}</p>
    @for(var search : report.searches())
      !{var page = new SolutionPage(search);}
      !{var tree = TreeDrawing.of(search, lang).orElse(null);}
      <h3>${page.solver()}</h3>
      <p class="outcome ${page.tone()}">${page.outcome(lang)}</p>
      @if(tree == null)
        <p>${lang.text("lab.solution.unreported")} ${lang.text("lab.listening.how")}</p>
      @else
        <p>${tree.extent().in(lang)}</p>
        @template.treeKey(lang, tree)
        <figure>
          <div class="scroll tall${tree.fitsAPage() ? " fitted" : ""}" tabindex="0" role="region"
               aria-label="${lang.text("lab.tree.label")}: ${page.solver()}">
            @template.treePicture(lang, tree)
          </div>
          <figcaption>@template.save(lang, ReportFiles.treeName(comparison, search), page.solver())</figcaption>
        </figure>
      @endif
    @endfor
  </section>
@endif
