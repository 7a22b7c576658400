// Checks the register of a local service with the packages that Go's checksum database uses. See docs/reference/formats.md.
package main

import (
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"strconv"
	"strings"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/mod/sumdb/tlog"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func get(path string) []byte {
	response := must(http.Get(fmt.Sprintf("http://127.0.0.1:%d/v1/%s", must(strconv.Atoi(os.Args[1])), path)))
	defer response.Body.Close()
	body := must(io.ReadAll(response.Body))
	if response.StatusCode != http.StatusOK {
		log.Fatalf("%s: %s", path, body)
	}
	return body
}

func proof(path string) (hashes []tlog.Hash) {
	var answer struct{ Hashes []string }
	check(json.Unmarshal(get("register/"+path), &answer))
	for _, text := range answer.Hashes {
		hashes = append(hashes, *(*tlog.Hash)(must(hex.DecodeString(text))))
	}
	return hashes
}

// Gives the size and the root, if a key of the service has signed them.
func checkpoint() (int64, tlog.Hash) {
	var keys struct{ Items []struct{ PublicKey string } }
	check(json.Unmarshal(get("keys"), &keys))
	signed := get("register/checkpoint")
	origin, _, _ := strings.Cut(string(signed), "\n")
	var verifiers []note.Verifier
	for _, key := range keys.Items {
		named := must(note.NewEd25519VerifierKey(origin, must(hex.DecodeString(key.PublicKey))))
		verifiers = append(verifiers, must(note.NewVerifier(named)))
	}
	lines := strings.Split(must(note.Open(signed, note.VerifierList(verifiers...))).Text, "\n")
	return must(strconv.ParseInt(lines[1], 10, 64)), *(*tlog.Hash)(must(base64.StdEncoding.DecodeString(lines[2])))
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("Give the port of a service on 127.0.0.1.")
	}
	size, root := checkpoint()
	var stored []tlog.Hash
	reader := tlog.HashReaderFunc(func(indexes []int64) (hashes []tlog.Hash, _ error) {
		for _, index := range indexes {
			hashes = append(hashes, stored[index])
		}
		return hashes, nil
	})
	for index := int64(0); index < size; index++ {
		var page struct {
			Items []struct{ Entry map[string]any }
		}
		path := "register/entries?limit=1"
		if index > 0 {
			path += fmt.Sprintf("&after=%d", index-1)
		}
		check(json.Unmarshal(get(path), &page))
		// Go sorts the names of a map, which for an entry is all that RFC 8785 asks.
		leaf := must(json.Marshal(page.Items[0].Entry))
		stored = append(stored, must(tlog.StoredHashes(index, leaf, reader))...)
		audit := proof(fmt.Sprintf("proof?index=%d&size=%d", index, size))
		check(tlog.CheckRecord(audit, size, root, index, tlog.RecordHash(leaf)))
		growth := proof(fmt.Sprintf("consistency?from=%d&to=%d", index+1, size))
		check(tlog.CheckTree(growth, size, root, index+1, must(tlog.TreeHash(index+1, reader))))
	}
	fmt.Printf("The checkpoint is signed, and %d inclusion and %d consistency proofs lead to its root.\n", size, size)
}
