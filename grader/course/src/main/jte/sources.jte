@import org.tilejudge.message.Language
@param Language lang
@param ShownSources code
<section id="code">
  <h2>${lang.text("course.code.heading")}</h2>
  @template.excerpts(lang, code.elsewhere())
  @for(var source : code.sources())
    !{var listing = source.listing();}
    <details class="source" open="${!listing.comments().isEmpty()}">
      <summary>
        <code>${listing.file()}</code>
        @if(!listing.comments().isEmpty())<span class="count">${lang.text("course.code.comments", listing.comments().size())}</span>@endif
      </summary>
      ${listing.html(lang)}
      @if(source.linesLeftOut() > 0)
        <p class="note">${lang.text("course.code.lines-left-out", source.linesLeftOut())}</p>
      @endif
    </details>
  @endfor
  @if(code.filesLeftOut() > 0)
    <p class="note">${lang.text("course.code.files-left-out", code.filesLeftOut())}</p>
  @endif
</section>
