@import java.util.List
@import org.tilejudge.course.similarity.Listing
@param String name
@param String side
@param List<Listing> listings
@param String otherSide
@param List<Listing> others
<section>
  <h2>${name}</h2>
  <div class="scroll side" tabindex="0" role="region" aria-label="${name}">
    @for(int file = 0; file < listings.size(); file++)
      <h3>${listings.get(file).file()}</h3>
      !{var lines = listings.get(file).lines();}
      @for(int number = 1; number <= lines.size(); number++)
        !{var line = lines.get(number - 1);}
        @if(line.twin() == null)
          <div id="${side}${file}-${number}" class="${line.alike() ? "alike" : null}"><span>${number}</span>${line.text()}</div>
        @else
          <div id="${side}${file}-${number}" class="alike"><a id="${line.startsLongest() && side.equals("a") ? "longest" : null}" href="#${PairPage.anchor(otherSide, others, line.twin())}">${number}</a>${line.text()}</div>
        @endif
      @endfor
    @endfor
  </div>
</section>
