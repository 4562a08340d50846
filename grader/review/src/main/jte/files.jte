@import java.util.List
@import org.tilejudge.course.Person
@param DeskPage page
@param FileList files
@param List<Person> team
!{var lang = page.language();}
<div id="files" data-student="${team.isEmpty() ? "" : UrlKeys.of(team.get(0))}">
  <nav id="tree" aria-label="${lang.text("review.files")}">
    <h2>${lang.text("review.report")} <kbd>r</kbd></h2>
    @for(var report : files.reports())@template.fileLink(page, report, team, "report")@endfor
    @if(files.reports().isEmpty())<p class="note">${lang.text("review.no-report")}</p>@endif
    <h2>${lang.text("review.files")} <kbd>f</kbd></h2>
    @for(var root : files.roots())
      <details class="root" open="${root.counts()}">
        <summary hidden="${files.roots().size() == 1}" title="${page.label(root.attempt(), team)}">${page.label(root.attempt(), team)}</summary>
        @template.folder(page, root.tree(), team)
        @if(root.leftOut() > 0)<p class="note">${lang.text("review.more-files", root.leftOut())}</p>@endif
      </details>
    @endfor
  </nav>
  <section id="viewer" aria-label="${lang.text("review.files")}">
    <header hidden><b id="file-name"></b> <span id="frame-has-keys" class="open" hidden>${lang.text("review.frame-has-keys")}</span> <a id="download" download>${lang.text("review.download")}</a></header>
    <div id="shown" tabindex="-1"><p class="note empty">${lang.text("review.nothing-shown")}</p></div>
  </section>
</div>
