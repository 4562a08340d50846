@import org.tilejudge.message.Language
@import org.tilejudge.view.Figures
@import org.tilejudge.view.page.PageParts
@param Language lang
@param ClassPage page
!{var bands = page.bands();}
!{long most = bands.stream().mapToLong(ClassPage.Band::students).max().orElse(0);}
!{var hardest = page.hardest();}
<section>
  <h2>${lang.text("course.page.distribution")}</h2>
  <div class="scroll">
    <table id="distribution">
      <thead><tr><th>${lang.text("course.page.points")}</th><th class="text">${lang.text("course.page.students")}</th></tr></thead>
      <tbody>
        @for(var band : bands)
          <tr><th>${band.label().in(lang)}</th>${PageParts.bar(band.students(), most)}</tr>
        @endfor
      </tbody>
    </table>
  </div>
</section>
@if(!hardest.isEmpty())
  <section>
    <h2>${lang.text("course.page.hardest-tests")}</h2>
    <div class="scroll" tabindex="0" role="region" aria-label="${lang.text("course.page.hardest-tests")}">
      <table id="hardest">
        <thead><tr><th>${lang.text("course.page.test")}</th><th>${lang.text("course.page.passed")}</th><th>${lang.text("course.page.mean-share")}</th><th class="text">${lang.text("course.page.input")}</th></tr></thead>
        <tbody>
          @for(var hard : hardest)
            <tr>
              <th>${hard.part().id()}, ${hard.test().name()}</th>
              <td>${lang.text("course.page.passed-of", hard.passed(), hard.tried())}</td>
              <td>${Figures.score(hard.meanShare())}</td>
              <td class="text"><code>${hard.boards()}</code></td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif
