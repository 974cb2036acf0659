package api

import (
	"encoding/json"
	"maps"
	"net/http"
	"reflect"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/web/api/chainapi"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

type object = map[string]any

// serveOpenAPI needs no token: the document holds nothing of the studio's, and tools fetch it before they are set up.
func (s server) serveOpenAPI() http.HandlerFunc {
	document := sync.OnceValues(func() (json.RawMessage, error) {
		return json.Marshal(openAPI(s.backend.Runner.PublicURL, backend.Catalogue()))
	})
	return func(w http.ResponseWriter, r *http.Request) {
		if body, err := document(); err != nil {
			wire.Refuse(w, wire.Explain(r.Context(), s.log, r.URL.Path, err))
		} else {
			wire.Write(w, http.StatusOK, body)
		}
	}
}

// openAPI describes the API in OpenAPI 3.1.
func openAPI(publicURL string, catalogue []*action.Definition) object {
	shared := components{}
	paths := chainapi.Paths()
	paths["/api/assets"] = object{"post": shared.upload()}
	for _, def := range catalogue {
		paths["/api/actions/"+def.Name] = object{"post": shared.operation(def)}
	}
	return object{
		"openapi": "3.1.0",
		"info": object{
			"title": "Lingxi", "version": wire.Version(),
			"description": "Takes a studio's products from inspiration to approval. Summaries and error messages are in Chinese.",
		},
		"servers":  []object{{"url": publicURL}},
		"security": []object{{"token": []string{}}},
		"paths":    paths,
		"components": object{
			"schemas":         shared,
			"securitySchemes": object{"token": object{"type": "http", "scheme": "bearer"}},
			"parameters": object{
				"key":  header("Idempotency-Key", "The same key and input get the first answer again. Other input is a conflict."),
				"seen": header("If-Match", "The version that you last saw. A write that clashes with a later change is a conflict."),
			},
		},
	}
}

// components holds the schemas that operations refer to, by the name of their Go type.
type components map[string]*jsonschema.Schema

func (c components) operation(def *action.Definition) object {
	input := wire.InputSchema(def.Input)
	op := object{
		"operationId": def.Name, "summary": def.Title, "description": def.Description,
		"requestBody": object{"required": len(input.Required) > 0, "content": jsonContent(input)},
	}
	responses := c.responses(def.Result)
	if !def.Reads {
		op["parameters"] = []object{{"$ref": "#/components/parameters/key"}, {"$ref": "#/components/parameters/seen"}}
		responses["202"] = response("Nothing was done yet: the action is high-risk or came with a team token, and a person must confirm.",
			c.ref(reflect.TypeFor[pending]()))
	}
	op["responses"] = responses
	return op
}

func (c components) upload() object {
	form := object{
		"type": "object", "required": []string{"file"},
		"properties": object{"file": object{"type": "string", "contentMediaType": "application/octet-stream"}},
	}
	content := object{"multipart/form-data": object{"schema": form}}
	maps.Copy(content, jsonContent(wire.InputSchema(reflect.TypeFor[wire.ImportInput]())))
	return object{
		"operationId": "upload_asset", "summary": "上传文件",
		"description": "Store one file, or the picture at a public address. Other actions take its id.",
		"requestBody": object{"required": true, "content": content},
		"responses":   c.responses(reflect.TypeFor[asset.Asset]()),
	}
}

func (c components) responses(result reflect.Type) object {
	done := wire.OutputSchema(reflect.TypeFor[action.Reply[any]]())
	done.Properties["result"] = c.ref(result)
	done.Properties["next"].Items = c.ref(reflect.TypeFor[action.Step]())
	delete(done.Properties, "confirmation")
	failure := c.ref(reflect.TypeFor[wire.Failure]())
	return object{
		"200": response("Done.", done),
		"4XX": response("Refused, and nothing has changed: invalid 400, unauthenticated 401, forbidden 403, not_found 404, "+
			"conflict or refused 409, too_large 413, rate_limited 429.", failure),
		"500": response("The server failed. The code is internal.", failure),
	}
}

func (c components) ref(t reflect.Type) *jsonschema.Schema {
	if t.Name() == "" {
		return wire.OutputSchema(t)
	}
	name := t.String()
	c[name] = wire.OutputSchema(t)
	return &jsonschema.Schema{Ref: "#/components/schemas/" + name}
}

func response(description string, schema *jsonschema.Schema) object {
	return object{"description": description, "content": jsonContent(schema)}
}

func jsonContent(schema *jsonschema.Schema) object {
	return object{"application/json": object{"schema": schema}}
}

func header(name, description string) object {
	return object{"name": name, "in": "header", "description": description, "schema": object{"type": "string"}}
}
