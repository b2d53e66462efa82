package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/words"
)

var peopleCommands = []command{
	{"find", []string{"TEXT"}, "list the players and pupils whose name, nickname, ID, email or class has the text, with their numbers", anyStore, operator.find},
	{"export", []string{"NUMBER", "FILE"}, "say what is held about a person, and with --yes write it all to a new JSON file", anyStore, operator.export},
	{"erase", []string{"NUMBER"}, "say what erasing a person would delete, and with --yes do it", anyStore, operator.erase},
	{"classes", nil, "list the classes", anyStore, operator.classes},
}

// inColumns lines up rows whose cells are apart by tabs.
func inColumns(rows []string) string {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprint(w, strings.Join(rows, "\n")) // a builder takes everything
	_ = w.Flush()
	return text.String()
}

func listPeople(people []store.Person) string {
	rows := []string{"NUMBER\tACCOUNT\tCLASS\tNICKNAME\tFULL NAME\tID"}
	for _, p := range people {
		if p.IsPupil {
			p.Name = "(none)"
		}
		rows = append(rows, strings.Join([]string{strconv.FormatInt(p.ID, 10), p.Name, p.ClassName, p.Nickname, p.FullName, p.SchoolID}, "\t"))
	}
	return inColumns(rows)
}

// spellings makes Mueller one with Müller, which folding has made Muller.
var spellings = strings.NewReplacer("ae", "a", "oe", "o", "ue", "u", "æ", "a", "œ", "o", "ø", "o", "ß", "ss", "ł", "l", "đ", "d", "ı", "i")

func searchable(name string) string { return spellings.Replace(words.Fold(name)) }

// find takes the words in any order, as a class list may have the family name first. A whole ID finds its bearers alone.
func (o operator) find(ctx context.Context, args []string) (string, error) {
	people, err := o.db.People(ctx)
	wanted := strings.Fields(searchable(args[0]))
	people = slices.DeleteFunc(people, func(p store.Person) bool {
		known := searchable(strings.Join([]string{p.Name, p.Nickname, p.FullName, p.SchoolID, p.ClassName}, " "))
		return slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(known, word) })
	})
	hasOtherID := func(p store.Person) bool { return !strings.EqualFold(p.SchoolID, strings.TrimSpace(args[0])) }
	if exact := slices.DeleteFunc(slices.Clone(people), hasOtherID); len(exact) > 0 && len(wanted) > 0 {
		people = exact
	}
	if len(people) == 0 {
		return "Nobody was found. Try a part of the name, or the class's name.", err
	}
	words.SortByName(ctx, people, func(p store.Person) string { return p.Name })
	return listPeople(people), err
}

// describe says who a number stands for, and how much is held about them.
func (o operator) describe(ctx context.Context, number string) (id int64, text string, err error) {
	people, err := o.db.People(ctx)
	if err != nil {
		return 0, "", err
	}
	people = slices.DeleteFunc(people, func(p store.Person) bool { return strconv.FormatInt(p.ID, 10) != strings.TrimSpace(number) })
	if len(people) == 0 {
		return 0, "", fmt.Errorf("nobody has the number %q; get it with: hanoi find NAME", number)
	}
	rows := map[string]int{}
	err = o.db.EachPersonalRow(ctx, people[0].ID, func(table string, _ map[string]any) error {
		rows[table]++
		return nil
	})
	var counts []string
	for _, table := range slices.Sorted(maps.Keys(rows)) {
		counts = append(counts, fmt.Sprint(table, " ", rows[table]))
	}
	return people[0].ID, listPeople(people) + "\nRows held: " + strings.Join(counts, ", ") + ".\n", err
}

func (o operator) export(ctx context.Context, args []string) (report string, err error) {
	id, report, err := o.describe(ctx, args[0])
	if err != nil || !o.isSure {
		return report + "Nothing was written. Add --yes to write these to " + args[1] + ".", err
	}
	file, err := os.OpenFile(args[1], os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return "", fmt.Errorf("%w; name a new file in a folder that exists", err)
	}
	w, before := bufio.NewWriter(file), "["
	err = o.db.EachPersonalRow(ctx, id, func(table string, row map[string]any) error {
		line, err := json.Marshal(map[string]any{table: row})
		fmt.Fprintf(w, "%s\n%s", before, line) // the flush returns any error
		before = ","
		return err
	})
	fmt.Fprint(w, "\n]\n")
	if err = errors.Join(err, w.Flush(), file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(args[1]))
	}
	return report + "Wrote " + args[1] + ".", nil
}

func (o operator) erase(ctx context.Context, args []string) (string, error) {
	id, report, err := o.describe(ctx, args[0])
	if err != nil {
		return "", err
	}
	classes, err := o.db.AllClasses(ctx)
	for _, class := range classes {
		if class.TeacherID == id && class.CoTeachers > 0 {
			report += fmt.Sprintf("Their class %s passes to a co-teacher.\n", class.Name)
		} else if class.TeacherID == id {
			report += fmt.Sprintf("Their class %s goes too, with all its pupils' work (pupils: %d).\n", class.Name, class.Pupils)
		}
	}
	if err != nil || !o.isSure {
		return report + "Nothing was erased. Add --yes to erase all this for good.", err
	}
	return report + "Erased. Backups made before now hold it until they are deleted.", o.db.ErasePerson(ctx, id)
}

func (o operator) classes(ctx context.Context, _ []string) (string, error) {
	classes, err := o.db.AllClasses(ctx)
	if len(classes) == 0 {
		return "There are no classes.", err
	}
	words.SortByName(ctx, classes, func(c store.ListedClass) string { return c.Name })
	rows := []string{"CLASS\tTEACHER\tCO-TEACHERS\tPUPILS\tLAST USED"}
	for _, c := range classes {
		rows = append(rows, fmt.Sprintf("%s\t%s\t%d\t%d\t%s", c.Name, c.Teacher, c.CoTeachers, c.Pupils, time.UnixMilli(c.UsedAt).UTC().Format(time.DateOnly)))
	}
	return inColumns(rows), err
}
