import{CONFIRMATIONS,endTrip,proofOf,setOut,tripFor}from"./BOQKIGXG-chunk.js";import{Album,Board,Cat,CodeForm,FactGrid,FactsBox,FigureRow,Figures,GridTable,Legend,OperatorLinks,PrintedGrid,RunOfDays,SafetyButton,StateBar,StateSymbol,Swatch,TenFrames,findGame,isForAdults,known,missersHere,percent,practiceLink,rightOf,said,seconds,stateName,sum,timeLimit,totalOf,useServer,whetherRanked,whyItEnded,whyNobodyWon,whyOffTheBoards,winnersOf}from"./6I27SNCW-chunk.js";import{A,ActionButton,CallsCheck,Check,Choices,ConfirmButton,Dialog,DialogButton,Empty,EraseButton,FAMILIES,Field,Form,Icon,KINDS,KindMark,LANGUAGES,LISTS,Page,Problem,ProblemNote,T,_,__export,api,belongings,boardIn,callsName,cardCount,cat_default,currentSession,d,deviceChild,deviceChildren,deviceGuest,deviceName,discardAnswers,download,ensureSession,eventType,everything,familyName,fill,forget,gameType,go,h,html,keepChildren,keptGuest,kindName,labelFor,language,listOf,noteInAddress,numbersIn,offline,ownAddress,playerName,pupilName,queryOf,refusal,sessions,showDate,showTime,signIn,stored,t,tc,tn,updatePlayer,useAction,useLoad,useMe,useReloadOn,useWordedLoad,whenLoaded}from"./DZJKUQTS-chunk.js";var page_exports={};__export(page_exports,{default:()=>DeskPage});function VerifyEmail(){let mails=useServer().data?.features.includes("reset_mail"),{email,email_verified}=useLoad(async()=>mails?api.get("/me"):void 0,[mails]).data??{},[step2,setStep]=d("ask");if(!email||email_verified)return null;if(step2==="verified")return html`<p class="note" role="status"><${Icon} name="check" />${t("Your address is verified.")}</p>`;let send=()=>api.post("/me/email/code").then(()=>setStep("sent")),verify=body=>api.post("/me/email/verify",{body}).then(()=>setStep("verified"));return html`
    <section class="panel stack">
      <h2>${t("Verify your e-mail address")}</h2>
      <p class="list-wraps" role="status">
        ${step2==="sent"?t("A code is on its way to {email}.",{email}):t("Until you do, {email} cannot help you if you forget your password. If it is not your address, change it under My account.",{email})}
      </p>
      <div class="row">
        <${ActionButton} action=${send}>${t("Send me a code")}<//>
        ${step2==="ask"&&html`<button type="button" class="quiet" onClick=${()=>setStep("code")}>${t("I have a code")}</button>`}
      </div>
      ${step2!=="ask"&&html`<${Form} submit=${t("Verify")} onSubmit=${verify}>
          <${Field} label=${t("Code")} name="code" required autocomplete="one-time-code" />
        <//>`}
    </section>`}function Steps({at}){let names=[tc("step for a teacher","Your class"),t("The class list"),t("Sign-in cards"),tc("step for a teacher","Play")];return html`
    <ol class="teacher-steps no-print">
      ${names.map((name,index)=>html`
          <li aria-current=${index+1===at?"step":void 0}>
            <span>${index+1<at?html`<${Icon} name="check" />`:index+1}</span>${name}
          </li>`)}
    </ol>`}function NextStep({to,label,children}){return html`
    <p class="note teacher-note no-print" role="status">
      <${Icon} name="check" /><span>${children}</span>
      <a class="button primary" href="#${to}">${label}<${Icon} name="next" /></a>
    </p>`}function NoPupils({classId}){return html`
    <${Empty}>
      <p>${t("This class has no pupils yet.")}</p>
      <a class="button primary" href="#/classes/${classId}">${t("Add pupils")}</a>
    <//>`}function ReachWarning(){if(!/^(127(\.\d+){3}|0\.0\.0\.0|(.+\.)?localhost|\[::1?\])$/.test(location.hostname))return null;let example=`http://192.168.1.20${location.port&&`:${location.port}`}`,advice=t("It works on this computer only. Start the server with {command}, then open this page at the computer’s network address, such as {example}, before you print cards.");return html`
    <div class="note teacher-warning no-print">
      <${Icon} name="warning" />
      <p>
        <strong>${t("Tablets cannot reach {host}.",{host:location.host})}</strong>${" "}
        ${fill(advice,{command:html`<code>addicat serve --host 0.0.0.0</code>`,example})}
      </p>
    </div>`}function NotYourPupil({back}){let why=t("This pupil is not in one of your classes. They may have gone on to a colleague’s, or been erased. An archived class keeps its own progress and games.");return html`<${Page} title=${t("Pupil")} back=${back}><${Empty}><p>${why}</p><//><//>`}var WHOLE={limit:200};function pupilsOf(class_id){return everything("/classes/{class_id}/pupils",{class_id,query:WHOLE})}function classesOf(school_id){return everything("/schools/{school_id}/classes",{school_id,query:WHOLE})}function staffOf(school_id){return everything("/schools/{school_id}/staff",{school_id,query:WHOLE})}function assignmentsOf(class_id,practice){return everything("/classes/{class_id}/assignments",{class_id,query:{...WHOLE,practice}})}function countPupils(number){return tn("{count} pupil","{count} pupils",number)}var REMINDER_MS=2160*36e5,printed=stored("printed",{});function notePrinted({id,cards_renewed_at}){printed.set({...printed.get(),[id]:cards_renewed_at})}function Renewal({isAdmin}){let effect=t("Whoever loses a class may have copies of its cards. So the class gets a new code and new cards, which must be printed again, and its pupils are signed out. Their pictures stay the same.");return html`
    <p>${effect}</p>
    ${isAdmin&&html`<${Check} name="keep_cards" label=${t("Keep the old codes and cards, though copies will still work")} />`}`}function PrintAgain({classes}){let done=printed.useValue();return classes.map(({id,name,archived:archived2,pupil_count,cards_renewed_at:at})=>{if(!at||archived2||!pupil_count||done[id]===at||Date.now()-Date.parse(at)>REMINDER_MS)return null;let why=t("{name} has had new cards since {time}, after a change of staff.",{name,time:showTime(at)});return html`
      <p key=${id} class="note teacher-note teacher-warning no-print" role="status">
        <${Icon} name="print" /><span>${why}</span>
        <a class="button" href="#/classes/${id}/cards">${t("Print them again")}</a>
      </p>`})}function SavingForm({save,children}){let[saved,setSaved]=d(!1);async function submit(values,form){await save(values,form),form.reset(),setSaved(!0)}return html`
    <div class="teacher-saving" onInput=${()=>setSaved(!1)}>
      <${Form} submit=${t("Save")} onSubmit=${submit}>${children}<//>
      <p role="status">${saved&&html`<${Icon} name="check" /> ${t("Saved")}`}</p>
    </div>`}function Select({options,initial,...field}){return html`
    <${Field} as="select" ...${field}>
      ${options.map(([value,text])=>html`<option value=${value} selected=${value===initial} defaultSelected=${value===initial}>${text}</option>`)}
    <//>`}function NameField(props){return html`<${Field} name="name" required maxlength="100" pattern=".*\\S.*" autocomplete="off" ...${props} />`}function LanguageField({initial=""}){let hint=t("The pages speak it whenever this child signs in.");return html`
    <${Field} as="select" label=${t("Language")} name="language" hint=${hint}>
      ${[["",t("The same as the device")],...Object.entries(LANGUAGES)].map(([code,name])=>html`<option value=${code} lang=${code||void 0} selected=${code===initial} defaultSelected=${code===initial}>${name}</option>`)}
    <//>`}function TimeZoneField({initial=Intl.DateTimeFormat().resolvedOptions().timeZone}){let zones=[...new Set([initial,"UTC",...Intl.supportedValuesOf("timeZone")])].sort();return html`
    <${Select} label=${t("Time zone")} name="time_zone" initial=${initial}
      options=${zones.map(zone=>[zone,zone.replaceAll("_"," ")])} />`}function PaceField({seconds:seconds2,inherits}){let times=[...new Set([3,4,6,8,10,15,seconds2||6])].sort((one,other)=>one-other),options=[...inherits?[["",t("The same as the class")]]:[],...times.map(time=>[`${time}`,tn("{count} second","{count} seconds",time)]),["0",t("Untimed")]],hint=t("A secure fact counts as fluent when answered within this time. Pupils see no clock.");return html`
    <${Select} label=${t("Pace")} name="fast_seconds" hint=${hint} options=${options}
      initial=${`${seconds2??""}`} />`}function TargetField({total,inherits}){let options=[...inherits?[["",t("The same as the class")]]:[],...[5,10,20].map(count=>[`${count}`,t("Totals up to {count}",{count})])],hint=t("Practices keep within this. Up to 5 suits age 5, up to 10 age 6, and up to 20 age 7.");return html`
    <${Select} label=${t("Target")} name="totals_up_to" hint=${hint} options=${options}
      initial=${`${total??(inherits?"":20)}`} />`}function targetOf(value){return Number(value)}function PupilPicker({label,pupils,out,onChange}){let ticked=idsExcept(pupils,out).length,all=ticked===pupils.length,toggle=id=>onChange(out.includes(id)?out.filter(other=>other!==id):[...out,id]);return html`
    <fieldset class="teacher-picker">
      <legend>${label} <span class="badge">${ticked} / ${pupils.length}</span></legend>
      <div>
        ${pupils.map(pupil=>html`
            <${Check} key=${pupil.id} label=${pupilName(pupil)} checked=${!out.includes(pupil.id)}
              onChange=${()=>toggle(pupil.id)} />`)}
      </div>
      <button type="button" class="quiet" onClick=${()=>onChange(all?pupils.map(({id})=>id):[])}>
        ${all?t("Untick all"):t("Tick all")}
      </button>
    </fieldset>`}function idsExcept(pupils,out){return pupils.map(({id})=>id).filter(id=>!out.includes(id))}function requireSomeone(ids){if(ids.length===0)throw refusal(t("Tick at least one pupil."))}function NewSchool(){let school=A(void 0);async function submit({name,time_zone,class_name,totals_up_to}){school.current??=await api.post("/schools",{body:{name,time_zone}}),await makeClass(school.current.id,class_name,totals_up_to)}return html`
    <${Form} submit=${t("Next: the class list")} onSubmit=${submit}>
      <${NameField} label=${t("School’s name")} />
      <${ClassNameField} name="class_name" />
      <${TargetField} />
      <${TimeZoneField} />
    <//>`}function NewClass({schoolId}){let submit=({name,totals_up_to})=>makeClass(schoolId,name,totals_up_to);return html`
    <${Form} submit=${t("Next: the class list")} onSubmit=${submit}>
      <${ClassNameField} />
      <${TargetField} />
    <//>`}function JoinSchool({code}){async function submit(values){let code2=/invitation=([\w-]+)/.exec(values.code)?.[1]??values.code;await api.post("/schools/join",{body:{code:code2}}),go(`/desk?joined=${Date.now()}`,{replace:!0})}return html`
    <${Form} submit=${t("Join the school")} onSubmit=${submit}>
      <${Field} label=${t("Invitation’s code or link")} name="code" required
        autocomplete="off" defaultValue=${code} />
    <//>`}function ClassNameField(props){return html`
    <${NameField} label=${t("Class’s name")} hint=${t("Such as Year 2")}
      ...${props} />`}async function makeClass(school_id,name,target){let body={name,totals_up_to:targetOf(target)},{id}=await api.post("/schools/{school_id}/classes",{school_id,body});go(`/classes/${id}`)}function SchoolClasses({school,classes}){let live=classes.filter(({archived:archived3})=>!archived3),archived2=classes.filter(({archived:archived3})=>archived3),newClass=t("New class"),none2=t("You have no class here yet. Make one, or ask a colleague to add you to theirs.");return html`
    <section class="stack">
      <div class="row apart">
        <h2>${school.name}</h2>
        <div class="row">
          <${DialogButton} title=${newClass} draw=${()=>html`<${NewClass} schoolId=${school.id} />`}>
            <${Icon} name="plus" />${newClass}
          <//>
          <a class="button" href="#/schools/${school.id}/import">
            <${Icon} name="upload" />${t("Import classes")}
          </a>
          <a class="button" href="#/schools/${school.id}"><${Icon} name="school" />${t("School")}</a>
        </div>
      </div>
      <${PrintAgain} classes=${classes} />
      ${live.length?html`<ul class="tiles">${live.map(tile)}</ul>`:html`<${Empty}><p>${none2}</p><//>`}
      ${archived2.length>0&&html`
          <details class="teacher-details">
            <summary>${t("Archived classes")} (${archived2.length})</summary>
            <ul class="tiles">${archived2.map(tile)}</ul>
          </details>`}
    </section>`}function tile({id,name,pupil_count,teachers,purge_at}){let address=`#/classes/${id}`,ways=pupil_count?html`
      <a class="button primary" href="${address}/lesson"><${Icon} name="play" />${t("Lesson")}</a>
      <a class="button" href="${address}/progress">${t("Progress")}</a>`:html`<a class="button primary" href=${address}>${t("Add pupils")}</a>`;return html`
    <li key=${id} class="panel teacher-tile teacher-class">
      <h3><a href=${address}>${name}</a></h3>
      <p class="soft">${[countPupils(pupil_count),...teachers.map(({name:name2})=>name2)].join(" · ")}</p>
      <div class="row">
        ${purge_at?t("To be deleted on {date}",{date:showDate(purge_at)}):ways}
      </div>
    </li>`}function DeskPage({query}){let invitation=query.get("invitation"),title=t("Teacher’s desk");if(useMe()?.type!=="account")return html`<${Page} title=${title} back="/"><${Welcome} invited=${!!invitation} /><//>`;if(invitation)return html`
      <${Page} title=${t("Join your school")} back="/desk" width="narrow">
        <div class="panel"><${JoinSchool} code=${invitation} /></div>
      <//>`;let links=html`
    <a class="button quiet" href="#/decks">${t("My decks")}</a>
    <a class="button quiet" href="#/account">${t("My account")}</a>`,changed=t("Your access to a school or a class has ended. This is what you have now.");return html`
    <${Page} title=${title} back="/" actions=${links}>
      ${query.has("changed")&&html`<p class="note" role="status">${changed}</p>`}
      <${VerifyEmail} />
      <${Desk} />
    <//>`}function Desk(){let load=useLoad(async()=>{let schools=await everything("/schools");return Promise.all(schools.map(async school=>({school,classes:await classesOf(school.id)})))}),join=t("Join a school"),another=t("Add a school");return whenLoaded(load,posts=>posts.length===0?html`<${FirstVisit} />`:html`
        ${posts.map(post=>html`<${SchoolClasses} key=${post.school.id} ...${post} />`)}
        <div class="row">
          <${DialogButton} class="quiet" title=${join} draw=${()=>html`<${JoinSchool} />`}>${join}<//>
          <${DialogButton} class="quiet" title=${another} draw=${()=>html`<${NewSchool} />`}>${another}<//>
        </div>`)}function FirstVisit(){let invited=t("If a colleague has set your school up, ask them for an invitation.");return html`
    <${Steps} at=${1} />
    <div class="teacher-columns">
      <section class="panel stack"><h2>${t("Set up your class")}</h2><${NewSchool} /></section>
      <section class="panel stack">
        <h2>${t("Is your school already here?")}</h2>
        <p class="soft">${invited}</p>
        <${JoinSchool} />
      </section>
    </div>`}function Welcome({invited}){let signIn2=`#/sign-in?${new URLSearchParams({next:location.hash.slice(1)})}`,promises=[["upload",t("Bring your class list"),t("Drop in the file that you already have, or paste the names.")],["print",tc("step for a teacher","Print the cards"),t("Pupils sign in with three pictures or a QR code. They need no password.")],["grid",t("See who needs help"),t("As they play, each pupil’s grid of addition facts fills in.")]],headline=invited?t("A colleague has invited you to their school"):t("From your class list to a whole class playing");return html`
    <section class="teacher-hero">
      <img src=${cat_default} alt="" width="176" height="160" />
      <div class="stack">
        <h2>${headline}</h2>
        <div class="row">
          <a class="button primary big" href="${signIn2}&new=1">${t("Create an account")}</a>
          <a class="button big" href=${signIn2}>${t("Sign in")}</a>
        </div>
      </div>
    </section>
    <ul class="tiles">
      ${promises.map(([icon,title,text])=>html`
          <li class="panel teacher-tile">
            <span class="teacher-disc"><${Icon} name=${icon} /></span><h3>${title}</h3><p class="soft">${text}</p>
          </li>`)}
    </ul>`}var class_list_exports={};__export(class_list_exports,{default:()=>class_list_default});function Code({code}){return html`<strong class="teacher-code" translate="no">${code.match(/.{1,3}/g)?.join(" ")}</strong>`}function staffOnly(Content){return props=>html`<${useMe()?.type==="account"?Content:ToSignIn} ...${props} />`}function ToSignIn(){let next=location.hash.slice(1);return h(()=>{next.length>1&&location.hash.slice(1)===next&&go(`/sign-in?${new URLSearchParams({next})}`,{replace:!0})},[]),null}function Tabs({base,tabs,current}){return html`
    <nav class="tabs no-print">
      ${Object.entries(tabs).map(([key,name],index)=>html`<a href="#${base}${index?`/${key}`:""}" aria-current=${key===current?"page":void 0}>${name}</a>`)}
    </nav>`}function classPage(tab,Content){return staffOnly(props=>html`<${Frame} ...${props} tab=${tab} Content=${Content} />`)}function Frame({params:{id:classId},query,tab,Content}){let load=useLoad(()=>api.get("/classes/{class_id}",{class_id:classId}),[classId]),tabs={pupils:t("Pupils"),...!load.data?.archived&&{cards:tc("for signing in","Cards"),lesson:t("Lesson")},assignments:t("Assignments"),progress:t("Progress"),...!load.data?.archived&&{home:t("Parents")},settings:t("Settings")},code=load.data&&!load.data.archived&&html`<p class="teacher-chip">${t("Class code")} <${Code} code=${load.data.code} /></p>`;return html`
    <${Page} title=${load.data?.name??t("Class")} back="/desk" width="wide" actions=${html`${code}`}>
      ${whenLoaded(load,schoolClass=>html`
          <${Tabs} base="/classes/${classId}" tabs=${tabs} current=${tab} />
          ${schoolClass.purge_at&&html`<p class="note no-print">${archived(schoolClass.purge_at)}</p>`}
          ${tab!=="cards"&&html`<${PrintAgain} classes=${[schoolClass]} />`}
          <${Content} schoolClass=${schoolClass} query=${query} reload=${load.reload} />`)}
    <//>`}function archived(purgeAt){return t("This class is archived, and will be deleted on {date}. It shows its records up to its archiving. Settings can restore it.",{date:showDate(purgeAt)})}async function loadPictures(){return(await api.get("/pictures")).results}function Pictures({ids,all}){let pictures=ids.flatMap(id=>all.filter(picture=>picture.id===id));return html`
    <ol class="teacher-pictures">
      ${pictures.map(({name,svg_url})=>html`<li><img src=${new URL(svg_url).pathname} alt=${name} /></li>`)}
    </ol>`}var UNKNOWN_COLUMNS=["roster_no_header","roster_no_names","roster_repeated_column"],fields=()=>({first_name:t("First names"),last_name:t("Last names"),full_name:t("Whole names"),class_name:t("Classes")});function Columns({roster,encoding,correct}){let labels=[...Object.values(roster.columns),...roster.ignored_columns],sheets=[["",t("The one shown")],...roster.ignored_sheets.map(name=>[name,name])],chooseSheet=({currentTarget})=>correct({sheet:currentTarget.value});return html`
    <details class="teacher-details">
      <summary>${t("Choose the columns")}</summary>
      <div class="stack" key=${JSON.stringify([roster.columns,sheets])}>
        ${sheets.length>1&&html`<${Select} label=${t("Sheet")} name="sheet" options=${sheets} onChange=${chooseSheet} />`}
        ${encoding&&html`<${Encodings} correct=${correct} />`}
        <${Mapping} labels=${labels} columns=${roster.columns} headerRow=${roster.header_row} correct=${correct} />
      </div>
    </details>`}function Unreadable({problem,correct}){let needsColumns=UNKNOWN_COLUMNS.includes(problem.code)||problem.code==="invalid",needsSheet=problem.code==="roster_several_lists",message=needsSheet||UNKNOWN_COLUMNS.includes(problem.code)?problem.message.replace(/[^.]+\.$/,""):problem.errors[0]?.detail??problem.message,sheetButton=({detail:sheet})=>html`<button type="button" onClick=${()=>correct({sheet})}>${t("Read “{sheet}”",{sheet})}</button>`,numbers=Array.from({length:26},(_2,index)=>`${index+1}`);return html`
    <p class="note bad teacher-note" role="alert">
      <${Icon} name="warning" /><span>${message}</span>
      ${problem.passing&&html`<button type="button" onClick=${()=>correct({dry_run:!1})}>${t("Try again")}</button>`}
    </p>
    ${needsColumns&&html`<${Mapping} labels=${numbers} columns=${{}} correct=${correct} />`}
    ${problem.code==="roster_bad_encoding"&&html`<${Encodings} correct=${correct} />`}
    ${needsSheet&&html`<div class="row">${problem.errors.map(sheetButton)}</div>`}`}function Encodings({correct}){let options=[["","…"],["windows-1252",t("Windows, Western Europe")],["macintosh","Mac"],["ibm850","MS-DOS"],["windows-1250",t("Central Europe")],["windows-1257",t("Baltic")],["windows-1254",t("Turkish")],["windows-1251",t("Cyrillic")],["windows-1253",t("Greek")],["windows-1256",t("Arabic")]],choose=({currentTarget})=>correct({encoding:currentTarget.value});return html`<${Select} label=${t("Encoding")} name="encoding" options=${options} onChange=${choose} />`}function Mapping({labels,columns,headerRow,correct}){let options=[["0",tc("no column","None")],...labels.map(label=>[label,/^\d+$/.test(label)?t("Column {number}",{number:label}):label])],submit=values=>correct(columnsOf(values,values.header_row?Number(values.header_row):void 0));return html`
    <${Form} submit=${t("Read it this way")} onSubmit=${submit}>
      <div class="teacher-fields">
        ${Object.entries(fields()).map(([field,label])=>html`<${Select} label=${label} name=${field} options=${options} initial=${columns[field]} />`)}
        <${Field} label=${t("Row of headings")} name="header_row" type="number" min="0"
          defaultValue=${headerRow} hint=${t("0 if there is none")} />
      </div>
    <//>`}function columnsOf(values,header_row){let columns=Object.keys(fields()).map(field=>[`${field}_column`,values[field]]);return{...Object.fromEntries(columns),header_row}}var SCHOOLS_ERRORS=["ambiguous_pupil","not_your_class","not_your_pupil","class_needed","no_room_in_class"],ANY_CELL=["extra_cells","garbled_name","name_too_long","formula_error"];function rowsOf({pupils,errors,skipped},edits){return[...pupils,...errors.map(({row:row2,draft})=>({row:row2,class_names:[],...draft})),...skipped.flatMap(({row:row2,draft})=>draft?.first_name?[{row:row2,...draft,skipped:!0,dropped:!0}]:[])].map(row2=>({...row2,...edits[row2.row]})).sort((one,other)=>one.row-other.row)}function correctedList(rows,classes){let pupils=rows.filter(({dropped})=>!dropped).map(({row:row2,first_name="",last_name,classes:classes2,class_names,outside_key,pupil_id})=>({row:row2,first_name,last_name,class_names:classes2?.split(";")??class_names,outside_key,pupil_id}));return pupils.length>0?new Blob([JSON.stringify({pupils,classes})],{type:"application/json"}):void 0}function openQuestions(read,planned,edits,answered){let asRead=new Map(rowsOf(read,{}).map(row2=>[row2.row,row2])),stands=(code,rows)=>rows.length===0||!rows.every(row2=>isMended(code,asRead.get(row2),edits[row2])),ofFile=read.errors.filter(({row:row2,code})=>!SCHOOLS_ERRORS.includes(code)&&stands(code,[row2])),errors=[...new Map([...planned.errors,...ofFile].map(error=>[error.row,error])).values()],doubts=[...read.doubts.filter(doubt=>!doubt.candidates&&!answered.includes(keyOf(doubt))&&(doubt.choices||stands(doubt.code,doubt.rows))),...(planned===read?[]:read.doubts).filter(({code,rows:[row2]})=>code==="reused_id"&&!edits[row2]?.pupil_id&&!edits[row2]?.dropped),...planned.doubts.filter(({candidates})=>candidates)];return{errors,doubts:doubts.sort((one,other)=>(one.rows[0]??0)-(other.rows[0]??0))}}var keyOf=({code,column,rows,detail})=>`${code} ${column} ${rows[0]??detail}`;function isMended(code,row2,edit={}){if(edit.dropped!==void 0&&edit.dropped!==!!row2?.skipped)return!0;let isReclassed=edit.classes!==void 0&&edit.classes!==row2?.class_names.join("; "),words=named=>`${named?.first_name??""} ${named?.last_name??""}`.trim().split(/\s+/).sort().join(),isRenamed=words({...row2,...edit})!==words(row2);return code==="missing_name"?!!edit.first_name:code.includes("class")?isReclassed:isRenamed||isReclassed&&ANY_CELL.includes(code)}function editsAfter(edits,corrected){if(corrected.includes("sheet"))return{};let keepsNames=corrected.every(name=>["class_name_column","school","hidden_rows"].includes(name)),keepsClasses=!corrected.includes("class_name_column"),kept=Object.entries(edits).map(([row2,{dropped,classes,...named}])=>[row2,{...dropped!==void 0&&{dropped},...keepsClasses&&classes!==void 0&&{classes},...keepsNames&&named}]);return Object.fromEntries(kept)}var MOST_SHOWN=30,ROWS_NAMED=8;function Questions({errors,doubts,...means}){let lines=[...doubts.map(doubt=>({...doubt,key:keyOf(doubt),answers:()=>answersTo(doubt,means)})),...errors.map(error=>({...error,key:error.row,rows:[error.row],detail:error.code==="class_needed"?t("Give this row a class."):error.detail,answers:()=>mendsOf(error,means)}))];if(lines.length===0)return null;let namesakes=new Map(lines.flatMap(({rows,candidates})=>candidates?[[rows[0],candidates]]:[])),renamed=new Set(lines.flatMap(({code,rows})=>code==="reused_id"?rows:[])),sole=[...namesakes.keys()].filter(row2=>namesakes.get(row2)?.length===1&&!renamed.has(row2)),forAll=[[t("All are different children"),()=>means.change([...namesakes.keys()],{pupil_id:"new"})]];if(sole.length>1){let same=()=>means.change(sole,({row:row2})=>becoming((namesakes.get(row2)??[])[0]));forAll.unshift([t("All are the same children"),same])}return html`
    <section class="teacher-errors stack">
      <h3 role="alert">
        <${Icon} name="warning" /> ${tn("{count} thing to settle first","{count} things to settle first",lines.length)}
      </h3>
      <p>${means.isFixed?t("Answer here, or correct the school system and export again."):t("Answer here, or correct the row in the table below.")}</p>
      ${namesakes.size>1&&buttons(forAll)}
      <ul class="teacher-lines">
        ${lines.slice(0,MOST_SHOWN).map(({key,code,rows,detail,answers})=>html`
            <li key=${key}>
              <p><strong>${rowsNamed(rows)}</strong> ${detail}</p>
              ${code==="encoding"&&html`<${Encodings} correct=${means.correct} />`}
              ${buttons(answers())}
            </li>`)}
      </ul>
    </section>`}function buttons(answers){let once=act=>event=>event.detail<2&&act();return html`
    <div class="row">${answers.map(([label,act])=>html`<button type="button" onClick=${once(act)}>${label}</button>`)}</div>`}function rowsNamed(rows){let named=rows.slice(0,ROWS_NAMED).join(", ")+(rows.length>ROWS_NAMED?`… (${rows.length})`:"");return rows.length===0?"":tn("Row {rows}:","Rows {rows}:",rows.length,{rows:named})}function answersTo(doubt,means){let{roster,change,correct,accept,isFixed}=means,{code,rows,column,choices=[],candidates}=doubt;if(candidates)return whoIsIt(rows[0],candidates,means,code==="reused_id");let settling=(label,act)=>[label,()=>{act(),accept(keyOf(doubt))}],right=settling(t("It is right as it is"),()=>{}),dropping=(some,dropped)=>()=>change(some,{dropped}),editing=(label,act)=>isFixed?[right]:[settling(label,act),right],isUnused=column!==void 0&&roster.ignored_columns.includes(column);switch(code){case"other_sheets":return choices.map(sheet=>[t("Read “{sheet}”",{sheet}),()=>correct({sheet})]);case"several_schools":return[...choices.map(school=>settling(school,()=>correct({school}))),settling(t("Keep them all"),()=>{})];case"hidden_rows":return[[t("Skip them"),()=>correct({hidden_rows:"skip"})],[t("Keep them"),()=>correct({hidden_rows:"keep"})]];case"unused_classes":return isUnused?[[t("These are the classes"),()=>correct({class_name_column:column})],right]:[right];case"unused_names":return[[t("These are the pupils"),()=>correct({full_name_column:column})],[t("These are the first names"),()=>correct({first_name_column:column})],[t("These are the last names"),()=>correct({last_name_column:column})],right];case"left_out":case"read_as_one":return editing(t("Put it back as a pupil"),dropping(rows,!1));case"perhaps_repeated":return editing(t("It is one child"),()=>merge(rows,roster,change));case"perhaps_not_a_name":case"perhaps_adult":case"perhaps_left":case"unknown_role":return editing(t("Leave out"),dropping(rows,!0));default:return[right]}}function merge(rows,roster,change){let classes=new Set(roster.pupils.filter(({row:row2})=>rows.includes(row2)).flatMap(pupil=>pupil.class_names));change(rows,({row:row2})=>row2===rows[0]?{classes:[...classes].join("; ")}:{dropped:!0})}function mendsOf({row:row2,candidates},means){return candidates?whoIsIt(row2,candidates,means):leavingOut(row2,means)}function leavingOut(row2,{change,isFixed}){return isFixed?[]:[[t("Leave out"),()=>change([row2],{dropped:!0})]]}function becoming({pupil_id,first_name,last_name=""}){return{pupil_id,first_name,last_name}}function whoIsIt(row2,candidates,means,renames){let{change}=means,same=pupil=>{let who=pupilName(pupil)+(pupil.class_names.length?` (${pupil.class_names.join(", ")})`:"");return renames?[t("Rename {who}",{who}),()=>change([row2],{pupil_id:pupil.pupil_id})]:[t("The same {who}",{who}),()=>change([row2],becoming(pupil))]};return[...candidates.map(same),[t("A different child"),()=>change([row2],{pupil_id:"new"})],...leavingOut(row2,means)]}var ROWS_AT_ONCE=200,ROWS_NAMED2=20,actions=()=>({create:t("New"),update:t("Changed"),unchanged:t("Unchanged")});function Summary({roster}){let skipped=roster.skipped.slice(0,ROWS_NAMED2).map(({row:row2})=>`${row2}`);roster.skipped.length>ROWS_NAMED2&&skipped.push(`… (${roster.skipped.length})`);let remarks=[[t("Classes to be made:"),roster.new_classes],[t("Classes to be renamed:"),roster.classes.flatMap(({name,previous_name})=>previous_name?[`${previous_name} → ${name}`]:[])],[t("Classes to be restored:"),roster.classes.flatMap(({name,action})=>action==="restore"?[name]:[])],[t("Classes to be archived:"),roster.archived_classes??[]],[t("Columns ignored:"),roster.ignored_columns],[t("Sheets ignored:"),roster.ignored_sheets],[t("Rows left out (titles, staff, leavers, repeats):"),skipped]];return html`
    <ul class="teacher-counts" aria-live="polite">
      ${Object.entries(actions()).map(([action,name])=>html`
          <li class="teacher-${action}">
            <strong>${roster.pupils.filter(pupil=>pupil.action===action).length}</strong> ${name}
          </li>`)}
    </ul>
    ${remarks.map(([label,items])=>items.length>0&&html`<p class="teacher-remark"><strong>${label}</strong> ${items.join(", ")}</p>`)}
    ${roster.warnings.map(({detail})=>html`<p class="note teacher-warning"><${Icon} name="warning" />${detail}</p>`)}`}function SyncChanges({roster:{removals=[],additions=[],teachers=[]}}){let moving=({label,leaves,joins})=>[label,[leaves.join(", "),joins.join(", ")].filter(Boolean).join(" → ")],teaching=wanted=>teachers.filter(({action})=>action===wanted).map(({name,email,class_names})=>[email?`${name} (${email})`:name,class_names.join(", ")]);return[[t("Pupils who leave and are signed out"),removals.filter(({active})=>!active).map(moving)],[t("Pupils who change or leave a class"),removals.filter(({active})=>active).map(moving)],[t("Pupils who join a class"),additions.map(moving)],[t("Teachers who lose a class, which gets new cards"),teaching("remove")],[t("Teachers who get a class"),teaching("add")],[t("Teachers to invite"),teaching("invite")]].map(([title,lines])=>lines.length>0&&html`
        <details class="teacher-remark" open=${lines.length<=ROWS_NAMED2}>
          <summary>${title} (${lines.length})</summary>
          <ul>${lines.map(([who,classes])=>html`<li><strong>${who}</strong> ${classes}</li>`)}</ul>
        </details>`)}function PupilRows({rows,planned,inQuestion,change}){let[length,setLength]=d(ROWS_AT_ONCE),[withSkipped,setWithSkipped]=d(!1),pinned=A(new Set).current;for(let row2 of[...inQuestion].slice(0,ROWS_AT_ONCE))pinned.add(row2);let listed=rows.filter(({row:row2,skipped,dropped})=>withSkipped||!skipped||!dropped||pinned.has(row2)),results=new Map(planned.map(pupil=>[pupil.row,pupil])),headings=[t("Row"),...Object.values(fields2()),t("Result"),...change?[tc("heading over a row's buttons","Change")]:[]];return html`
    <div class="scrolls" tabindex="0" role="region" aria-label=${t("Preview")}>
      <table class="teacher-table teacher-edited">
        <thead><tr>${headings.map(heading=>html`<th>${heading}</th>`)}</tr></thead>
        <tbody>
          ${listed.filter(({row:row2},place)=>place<length||pinned.has(row2)).map(row2=>html`
                <${PupilRow} key=${row2.row} row=${row2} result=${results.get(row2.row)}
                  inQuestion=${inQuestion.has(row2.row)} change=${change} />`)}
        </tbody>
      </table>
    </div>
    ${listed.length>length&&html`<button type="button" onClick=${()=>setLength(length+ROWS_AT_ONCE)}>${tc("rows of a list","Show more")}</button>`}
    ${rows.some(({skipped})=>skipped)&&html`
        <${Check} label=${t("Show the rows left out")} checked=${withSkipped}
          onChange=${()=>setWithSkipped(!withSkipped)} />`}`}var fields2=()=>({first_name:t("First name"),last_name:t("Last name"),classes:t("Class")});function PupilRow({row:row2,result,inQuestion,change}){let{first_name="",last_name="",classes=row2.class_names.join("; "),dropped,left_out:note2}=row2,values={first_name,last_name,classes},ofRow=label=>t("{label}, row {row}",{label,row:row2.row}),button=(icon,label,edit)=>html`
    <button type="button" class="quiet" title=${label} aria-label=${ofRow(label)} 
      onClick=${tap=>tap.detail<2&&change?.([row2.row],edit)}>
      <${Icon} name=${icon} />
    </button>`,old=result?.previous_name;return html`
    <tr class=${dropped?"dropped":inQuestion?"in-question":""}>
      <th scope="row" class="soft">${row2.row}</th>
      ${Object.entries(fields2()).map(([field,label])=>html`
          <td>
            <input aria-label=${ofRow(label)} value=${values[field]} disabled=${dropped} readonly=${!change} spellcheck=${!1} autocomplete="off"
              onInput=${({currentTarget})=>change?.([row2.row],{[field]:currentTarget.value})} />
          </td>`)}
      <td>
        ${dropped?t("Left out"):result&&html`<span class="badge teacher-${result.action}">${actions()[result.action]}</span>`}
        ${!dropped&&old&&html`<small> ${t("was {old}",{old})}</small>`}
        ${!dropped&&note2&&html`<small> ${t("not kept: {note}",{note:note2})}</small>`}
      </td>
      <td class="teacher-row-buttons" hidden=${!change}>
        ${!dropped&&button("again",t("Swap the names"),{first_name:last_name,last_name:first_name})}
        ${dropped?button("plus",t("Put back"),{dropped:!1}):button("trash",tc("leave a row out","Drop"),{dropped:!0})}
      </td>
    </tr>`}var MOST_BYTES=10*2**20;function RosterSource({pasted,onPaste,onList}){let[over,setOver]=d(!1),[fault,setFault]=d("");async function take(file){if(file){if(file.size===0)return setFault(t("This file is empty."));if(file.size>MOST_BYTES)return setFault(t("This file is over 10 MB."));try{onList(new Blob([await file.arrayBuffer()]))}catch{setFault(t("This file could not be opened."))}}}function dragged(event){event.dataTransfer?.types.includes("Files")&&(event.preventDefault(),setOver(event.type==="dragover"),event.type==="drop"&&take(event.dataTransfer.files[0]))}let chosen=({currentTarget})=>take(currentTarget.files?.[0]);function submit({names}){onPaste(names),onList(new Blob([names]))}let kept=t("Only names and classes are kept. Birth dates and addresses are dropped."),hint=t("One pupil a line, or cells copied from a spreadsheet.");return html`
    <div class="teacher-columns even" onDragOver=${dragged} onDragLeave=${dragged} onDrop=${dragged}>
      <section class="teacher-drop ${over?"over":""}">
        <span class="teacher-disc"><${Icon} name="upload" /></span>
        <h2>${t("Drop your class list here")}</h2>
        <p translate=${!1}>Excel, LibreOffice, CSV, OneRoster, Microsoft SDS, Apple School Manager, ONDE</p>
        <label class="button">
          ${t("Choose a file")}<input class="unseen" type="file" onChange=${chosen} />
        </label>
        ${fault&&html`<p class="error" role="alert">${fault}</p>`}
        <small>${kept}</small>
      </section>
      <section class="panel">
        <${Form} submit=${t("Check the list")} onSubmit=${submit}>
          <${Field} as="textarea" label=${t("Or paste the names")} name="names" rows="8"
            required spellcheck=${!1} hint=${hint} defaultValue=${pasted} />
        <//>
      </section>
    </div>`}var TYPING_MS=300;function RosterImport(place){let[list2,setList]=d(void 0),[pasted,setPasted]=d("");return list2?html`<${Review} ...${place} list=${list2} onBack=${()=>setList(void 0)} />`:html`<${RosterSource} pasted=${pasted} onPaste=${setPasted} onList=${setList} />`}function Review({schoolId,home,maySync,list:list2,onBack}){let[corrections,setCorrections]=d({}),[edits,setEdits]=d({}),[answered,setAnswered]=d([]),send=(body,query)=>api.post("/schools/{school_id}/roster",{school_id:schoolId,query:{class_id:home?.id,...query},body}),file=useWordedLoad(async()=>({corrections,read:await send(list2,{...corrections,dry_run:!0})}));useReloadOn(corrections,file.reload);let read=file.data?.read,rows=T(()=>read?rowsOf(read,edits):[],[read,edits]),isEdited=Object.keys(edits).length>0,plan=useWordedLoad(async()=>{let body=isEdited&&correctedList(rows,read?.classes);return{rows,planned:body?await send(body,{dry_run:!0}):void 0}});h(()=>{let pause=setTimeout(plan.reload,TYPING_MS);return()=>clearTimeout(pause)},[rows]);function correct(change2){let isAnotherSheet=change2.sheet!==void 0&&change2.sheet!==corrections.sheet,before=corrections,corrected=Object.entries(change2).filter(([name,value])=>value!==before[name]&&name!=="dry_run");setEdits(editsAfter(edits,corrected.map(([name])=>name))),isAnotherSheet&&setAnswered([]),setCorrections(isAnotherSheet?change2:{...corrections,...change2})}function change(numbers,edit){let chosen=new Set(numbers),changed=rows.filter(({row:row2})=>chosen.has(row2)).map(row2=>[row2.row,{...edits[row2.row],...edit instanceof Function?edit(row2):edit}]);setEdits({...edits,...Object.fromEntries(changed)})}function settle(numbers,edit){let answers=rows.filter(({row:row2})=>numbers.includes(row2)).map(row2=>`${row2.row}:${(edit instanceof Function?edit(row2):edit).pupil_id}`);correct({settle:[corrections.settle,...answers].filter(Boolean).join()})}function toggleSync(){setEdits({}),setAnswered([]),setCorrections({...corrections,sync:!corrections.sync||void 0,settle:void 0})}async function swap({columns,pupils}){if(columns.first_name)return correct({first_name_column:columns.last_name,last_name_column:columns.first_name});let name_order="last_first",same=(await send(list2,{...corrections,name_order,dry_run:!0})).pupils.every((pupil,index)=>pupil.first_name===pupils[index]?.first_name);return correct({name_order:same?"first_last":name_order})}async function apply(){let body=isEdited&&correctedList(rows,read?.classes),accept_doubts=[...new Set(read?.doubts.map(({code})=>code))].join()||void 0,sent=body?send(body,{}):send(list2,{...corrections,accept_doubts}),{pupils}=await sent.catch(error=>{throw error instanceof Problem&&error.code.startsWith("roster_has_")&&file.reload(),error}),here=home&&pupils.every(({class_names})=>class_names.includes(home.name));go(here?`/classes/${home.id}?imported=${Date.now()}`:"/desk")}function preview(read2){let planned=isEdited&&plan.data?.planned||read2,{errors,doubts}=openQuestions(read2,planned,edits,answered),kept=rows.filter(({dropped})=>!dropped).length,isCurrent=file.data?.corrections===corrections&&(!isEdited||plan.data?.rows===rows),{sync}=corrections,ready=isCurrent&&(sync||kept>0)&&errors.length+doubts.length===0,inQuestion=new Set([...errors.map(({row:row2})=>row2),...doubts.flatMap(doubt=>doubt.rows)]),ignoresClasses=corrections.class_name_column==="0",namesClasses=read2.pupils.some(({class_names})=>class_names.some(name=>name!==home?.name));return html`
      <${Summary} roster=${{...read2,pupils:planned.pupils,new_classes:planned.new_classes}} />
      ${home&&(read2.columns.class_name||ignoresClasses||namesClasses&&!read2.columns.outside_id)&&html`
          <${Check} label=${t("Put everyone in {name}",{name:home.name})}
            checked=${ignoresClasses} onChange=${()=>correct({class_name_column:ignoresClasses?void 0:"0"})} />`}
      <${SyncChanges} roster=${read2} />
      <${Questions} errors=${errors} doubts=${doubts} roster=${read2} change=${sync?settle:change} correct=${correct} isFixed=${sync}
        accept=${key=>setAnswered([...answered,key])} />
      <${ProblemNote} problem=${plan.problem} retry=${plan.reload} />
      <div class="row">
        <${ActionButton} class="primary" action=${apply} disabled=${!ready}>
          <${Icon} name="check" />${sync?t("Make these changes"):tn("Import {count} pupil","Import {count} pupils",kept)}
        <//>
        ${(read2.columns.full_name||read2.columns.last_name)&&html`
            <${ActionButton} action=${()=>swap(read2)}>
              <${Icon} name="again" />${t("Swap first and last names")}
            <//>`}
      </div>
      <${Columns} roster=${read2} encoding=${corrections.encoding} correct=${correct} />
      <${PupilRows} key=${file.data?.corrections.school} rows=${rows} planned=${planned.pupils} inQuestion=${inQuestion} change=${sync?void 0:change} />`}return html`
    <section class="panel stack">
      <div class="row apart">
        <h2>${tc("step for a teacher","Check the list")}</h2>
        <button type="button" class="quiet" onClick=${onBack}>
          <${Icon} name="back" />${t("Change the list")}
        </button>
      </div>
      ${maySync&&html`
          <${Check} label=${t("This is the school system’s export: remove those who have left or changed class")}
            checked=${!!corrections.sync} onChange=${toggleSync} />`}
      ${file.problem&&html`<${Unreadable} problem=${file.problem} correct=${correct} />`}
      ${!read&&!file.problem&&html`<p class="loading" role="status">${t("Reading…")}</p>`}
      ${read&&preview(read)}
    </section>`}function PupilNameFields({pupil}){return html`
    <div class="teacher-fields">
      <${NameField} label=${t("First name")} name="first_name" defaultValue=${pupil?.first_name} />
      <${Field} label=${t("Last name or initial")} name="last_name" maxlength="100"
        autocomplete="off" defaultValue=${pupil?.last_name} />
    </div>`}function UnlockButton({pupil,onDone}){let unlock=()=>api.post("/pupils/{pupil_id}/unlock",{pupil_id:pupil.id}).then(onDone),label=t("Unlock");return html`
    <${ActionButton} action=${unlock} aria-label="${label} ${pupilName(pupil)}"><${Icon} name="lock" />${label}<//>`}var class_list_default=classPage("pupils",ClassList);function ClassList({schoolClass,query}){let{id,archived:archived2}=schoolClass,load=useWordedLoad(()=>Promise.all([pupilsOf(id),loadPictures(),archived2?[]:inactivePupils(schoolClass,id)])),[showing,setShowing]=d(!1),add=html`<${AddPupil} schoolClass=${schoolClass} onAdded=${load.reload} />`;return whenLoaded(load,([pupils,pictures,gone])=>{let removed=gone.length>0&&html`
        <section class="panel stack">
          <h2>${t("Removed from this class")}</h2>
          <${FormerPupils} pupils=${gone} classId=${id} onBack=${load.reload} />
        </section>`;return pupils.length===0&&!archived2?html`
        <div class="row apart"><${Steps} at=${2} />${add}</div>
        <${RosterImport} schoolId=${schoolClass.school_id} home=${schoolClass} />
        ${removed}`:html`
      ${query.has("imported")&&html`
          <${NextStep} to="/classes/${id}/cards?first" label=${t("Next: sign-in cards")}>
            ${t("The list is in. Each pupil has three pictures to sign in with.")}
          <//>`}
      <div class="row apart">
        <h2>${countPupils(pupils.length)}</h2>
        <div class="row">
          <${Check} label=${t("Show pictures")} checked=${showing}
            onChange=${()=>setShowing(!showing)} />
          ${!archived2&&html`${add}
              <a class="button" href="#/classes/${id}/import">
                <${Icon} name="upload" />${t("Import a list")}
              </a>`}
        </div>
      </div>
      <ul class="tiles teacher-pupils">
        ${pupils.map(pupil=>html`
            <li key=${pupil.id}>
              <span class="teacher-disc" aria-hidden="true">${[...pupil.first_name][0]}</span>
              ${pupil.moved_on?html`<p>${pupilName(pupil)}<br /><small>${t("No longer your pupil")}</small></p>`:html`<a href="#/pupils/${pupil.id}?class=${id}">${pupilName(pupil)}</a>`}
              ${pupil.locked&&html`<${UnlockButton} pupil=${pupil} onDone=${load.reload} />`}
              ${showing&&!pupil.moved_on&&html`<${Pictures} ids=${pupil.pictures} all=${pictures} />`}
            </li>`)}
      </ul>
      ${removed}`})}function inactivePupils({school_id},last_class_id){let query={...WHOLE,active:!1,last_class_id};return everything("/schools/{school_id}/pupils",{school_id,query})}function FormerPupils({pupils,classId,onBack}){let bringBack=pupil_id=>api.put("/classes/{class_id}/pupils/{pupil_id}",{class_id:classId,pupil_id}).then(onBack),label=t("Bring back");return html`
    <ul class="teacher-lines">
      ${pupils.map(pupil=>html`
          <li key=${pupil.id}>
            <a href="#/pupils/${pupil.id}?class=${classId}">${pupilName(pupil)}</a>
            <span>${pupil.purge_at&&t("To be erased on {date}",{date:showDate(pupil.purge_at)})}</span>
            <${ActionButton} action=${()=>bringBack(pupil.id)} aria-label="${label} ${pupilName(pupil)}">${label}<//>
          </li>`)}
    </ul>`}function AddPupil({schoolClass,onAdded}){let title=t("Add a pupil");function draw(close2){return html`<${NewPupil} schoolClass=${schoolClass} onAdded=${()=>(close2(),onAdded())} />`}return html`<${DialogButton} title=${title} draw=${draw}><${Icon} name="plus" />${title}<//>`}function NewPupil({schoolClass,onAdded}){let class_id=schoolClass.id,[asked,setAsked]=d(void 0);async function add(body){try{await api.post("/classes/{class_id}/pupils",{class_id,body})}catch(error){if(!(error instanceof Problem)||error.code!=="former_namesake")throw error;let typed=`${body.first_name} ${body.last_name??""}`.trim().replace(/\s+/g," ").replace(/\.$/,""),former=(await inactivePupils(schoolClass)).filter(pupil=>!pupilName(pupil).slice(0,typed.length).localeCompare(typed,"en",{sensitivity:"base"}));return setAsked({body,question:error.message,former})}return onAdded()}return asked?html`
    <div class="stack">
      <p role="alert">${asked.question}</p>
      <${FormerPupils} pupils=${asked.former} classId=${class_id} onBack=${onAdded} />
      <div class="row">
        <${ActionButton} action=${()=>add({...asked.body,different_child:!0})}>${t("A different child")}<//>
      </div>
    </div>`:html`<${Form} submit=${t("Add")} onSubmit=${add}><${PupilNameFields} /><//>`}var class_import_exports={};__export(class_import_exports,{default:()=>class_import_default});var class_import_default=classPage("pupils",({schoolClass:home})=>html`<${RosterImport} schoolId=${home.school_id} home=${home} />`);var page_exports2={};__export(page_exports2,{default:()=>page_default});function useBodyClass(name){_(()=>(document.body.classList.add(name),()=>document.body.classList.remove(name)),[name])}var page_default=classPage("cards",Cards);function Cards({schoolClass,query}){let{id,name}=schoolClass;useBodyClass("with-cards");let load=useWordedLoad(()=>Promise.all([everything("/classes/{class_id}/cards",{class_id:id,query:WHOLE}),loadPictures()])),how=t("Eight cards a page, on A4 or Letter. A pupil scans the QR code, or picks their name and taps their three pictures.");return whenLoaded(load,([all,pictures])=>{if(all.length===0)return html`<${NoPupils} classId=${id} />`;let one=all.find(card=>card.pupil_id===query.get("pupil"));function printCards(){one||notePrinted(schoolClass),print()}return html`
      ${query.has("first")&&html`<${Steps} at=${3} />`}
      <${ReachWarning} />
      <div class="row no-print">
        <button type="button" class="primary" onClick=${printCards}>
          <${Icon} name="print" />${one?t("Print this card"):t("Print the cards")}
        </button>
        ${one?html`<a class="button" href="#/classes/${id}/cards">${t("The whole class")}</a>`:html`
              <a class="button" href="#/classes/${id}/lesson">
                ${t("Next: start the lesson")}<${Icon} name="next" />
              </a>`}
        <p class="soft teacher-grow">${how}</p>
      </div>
      <div class="teacher-cards">
        ${(one?[one]:all).map(card=>html`<${SignInCard} key=${card.pupil_id} card=${card} className=${name} pictures=${pictures} />`)}
      </div>`})}function SignInCard({card,className,pictures}){let name=pupilName(card),listed=/\d$/.test(card.list_name)&&card.list_name!==card.first_name&&card.list_name;return html`
    <article class="teacher-card">
      <header>
        <img src=${cat_default} alt="" />
        <div><h2 class=${name.length>20?"long":void 0}>${name}</h2><small>${[listed,className].filter(Boolean).join(" · ")}</small></div>
      </header>
      <${Pictures} ids=${card.pictures} all=${pictures} />
      <img class="teacher-qr" src=${card.qr_code} alt=${t("QR code")} />
      <footer><span>${location.host}</span><${Code} code=${card.class_code} /></footer>
    </article>`}var page_exports3={};__export(page_exports3,{default:()=>page_default2});function EndLesson({classId,playing,onEnded}){let title=t("End the lesson");return html`
    <${DialogButton} class=${playing?"primary":void 0} title=${title} draw=${()=>html`<${Ending} classId=${classId} onEnded=${onEnded} />`}>
      <${Icon} name="clock" />${title}
    <//>`}function Ending({classId:class_id,onEnded}){let[ended,setEnded]=d(void 0);async function submit({sign_out}){let{results}=await api.post("/classes/{class_id}/games/stop",{class_id});sign_out&&await api.post("/classes/{class_id}/sign-out",{class_id}),await onEnded(),setEnded(results)}if(ended){let unplayed=ended.filter(({status})=>status==="abandoned").length,calledOff=tn("{count} table was called off, as nobody had played.","{count} tables were called off, as nobody had played.",unplayed);return html`
      <${NextStep} to="/classes/${class_id}/progress" label=${t("See their progress")}>
        ${t("The lesson is over.")} ${unplayed>0&&calledOff}
      <//>`}let effect=t("Every table ends with its present score, and counts for the pupils who played. A table at which nobody has played is called off.");return html`
    <${Form} submit=${t("Stop the games")} onSubmit=${submit}>
      <p>${effect}</p>
      <${Check} name="sign_out"
        label=${t("Also sign the class out, for shared tablets")} />
    <//>`}var RECENT_MS=3*36e5,ROSTER_MS={signingIn:9e3,allIn:6e4};function useLesson(class_id){let[state,setState]=d({}),following=A(new AbortController);function reload(){return following.current.abort(),following.current=new AbortController,new Promise(settled=>{let last;function show(problem){setState(({data})=>problem&&!problem.passing?{problem}:{data:last??data,problem}),settled()}api.followPolls({signal:following.current.signal,poll:(wait,signal)=>nextLesson(class_id,wait?last:void 0,wait,signal),take(lesson){let news=lesson.version!==last?.version;return last=lesson,show(),news},onLink:online=>online||show(offline())}).catch(error=>{if(!(error instanceof Problem))throw error;show(error)})})}return h(()=>(reload(),()=>following.current.abort()),[]),{...state,reload}}async function nextLesson(class_id,last,wait,signal){let query={version:last?.version,wait},live=await api.get("/classes/{class_id}/lesson",{class_id,query,signal}),noneEnded=last?.games.every(({id})=>live.games.some(game=>game.id===id)),keptMs=last?.roster.pupils.every(({id})=>live.signed_in_ids.includes(id))?ROSTER_MS.allIn:ROSTER_MS.signingIn,[roster,recent]=await Promise.all([last&&Date.now()-last.roster.loadedAt<keptMs?last.roster:loadRoster(class_id),last&&noneEnded?last.recent:loadRecent(class_id)]);return{...live,roster,recent}}async function loadRoster(class_id){let[schoolClass,pupils]=await Promise.all([api.get("/classes/{class_id}",{class_id}),pupilsOf(class_id)]);return{schoolClass,pupils,loadedAt:Date.now()}}async function loadRecent(class_id){let query={status:"finished",limit:30},{results}=await api.get("/classes/{class_id}/games",{class_id,query});return results.filter(game=>Date.now()-Date.parse(game.ended_at??"")<RECENT_MS)}var LESSON_MS=36e5,lessons=belongings("lessons"),keyOf2=classId=>`${currentSession()?.player.id} ${classId}`;function notesOf(classId){let notes=lessons.get()[keyOf2(classId)];return notes?.at&&Date.now()-notes.at<LESSON_MS?notes:{}}function note(classId,notes){let kept=notes&&{...notesOf(classId),...notes,at:Date.now()};lessons.set({...lessons.get(),[keyOf2(classId)]:kept})}function absentFrom(classId,signedInNow){let{absent=[],signedIn=[]}=notesOf(classId);return absent.filter(id=>signedIn.includes(id)||!signedInNow.includes(id))}function namesOf(pupils,ids){return pupils.filter(({id})=>ids.includes(id)).map(pupilName).join(" + ")}function Partners({pupils,size,partners,onChange}){let[open,setOpen]=d(!1);if(!open)return html`
      <div class="row">
        <button type="button" onClick=${()=>setOpen(!0)}>
          <${Icon} name="people" />${t("Choose partners")}
        </button>
      </div>`;let filling=partners.slice(-1).find(table2=>table2.length<size)??[],full=partners.filter(table2=>table2!==filling),toggle=id=>onChange([...full,filling.includes(id)?filling.filter(other=>other!==id):[...filling,id]]);function chosen(table2){let names=namesOf(pupils,table2);return html`
      <button key=${names} type="button" aria-label=${t("Separate {names}",{names})}
        onClick=${()=>onChange(partners.filter(other=>other!==table2))}>
        <bdi>${names}</bdi><${Icon} name="close" />
      </button>`}let free=pupils.filter(({id})=>!full.flat().includes(id));return html`
    <fieldset class="teacher-picker teacher-partners">
      <legend>${t("Partners")}</legend>
      <small>
        ${tn("Tick {count} pupil to put them at one table. The others are seated for you.","Tick {count} pupils to put them at one table. The others are seated for you.",size)}
      </small>
      <div>
        ${free.map(pupil=>html`
            <${Check} key=${pupil.id} label=${pupilName(pupil)} checked=${filling.includes(pupil.id)}
              onChange=${()=>toggle(pupil.id)} />`)}
      </div>
      <p class="row">${full.map(chosen)}</p>
    </fieldset>`}function TakingTurns({pupils,tablets}){if(tablets.length===0)return null;let names=tablets.map(ids=>namesOf(pupils,ids)).join(", ");return html`
    <p class="note teacher-note teacher-warning">
      <${Icon} name="warning" />
      <span>
        ${t("One tablet but different tables: {names}. They take turns with it, and their partners wait.",{names})}
      </span>
    </p>`}function splitAmong(tablets,tables){return tablets.filter(ids=>tables.filter(table2=>ids.some(id=>table2.includes(id))).length>1)}function Register({pupils,signedIn,tablets,games}){let away=games.flatMap(({seats})=>seats.filter(seat=>seat.away).map(seat=>seat.player_id)),present=pupils.filter(({id})=>signedIn.includes(id)).length;function line2(pupil){let[look,icon,words]=signedIn.includes(pupil.id)?away.includes(pupil.id)?["away","moon",t("away")]:["in","check",t("signed in")]:["out","minus",t("not signed in")];return html`
      <li key=${pupil.id} class=${look} title=${words}>
        <${Icon} name=${icon} /><bdi>${pupilName(pupil)}</bdi> <small class=${look==="away"?"":"unseen"}>${words}</small>
      </li>`}let title=t("{present} of {pupils} signed in",{present,pupils:pupils.length});return html`
    <section class="teacher-register" aria-labelledby="teacher-register">
      <h2 id="teacher-register">${title}</h2>
      <ul>${pupils.map(line2)}</ul>
      ${tablets.length>0&&html`
          <p class="teacher-sharers">
            <strong>${t("Sharing a tablet:")}</strong>
            ${tablets.map(ids=>html` <bdi>${namesOf(pupils,ids)}</bdi>`)}
          </p>`}
    </section>`}function PlanFields({kind,onKind,inClass}){let decks=useLoad(()=>everything("/decks",{query:WHOLE})),own=(decks.data??[]).filter(deck=>!deck.built_in&&deck.games.some(game=>game.kind===kind&&game.playable)),cards=[["adaptive",t("Suited to each table (adaptive)")],["box",t("The whole box")],...FAMILIES.map(family=>[family,familyName(family)]),...own.map(deck=>[deck.id,t("My deck: {name}",{name:deck.name})])],[chosen,setChosen]=d("adaptive"),source=cards.some(([value])=>value===chosen)?chosen:"adaptive",padded=t("This game needs more totals than the family has, so half the cards are other facts."),choose=event=>setChosen(event.currentTarget.value);return html`
    <${Choices} label=${t("Game")} value=${kind} onChange=${onKind}
      choices=${KINDS.map(choice=>[choice,kindName(choice)])} />
    <div class="teacher-fields">
      <${Select} label=${t("Cards to play with")} name="cards" options=${cards} value=${source}
        hint=${LISTS.kinds[kind].family_decks[source]?.half_other_facts?padded:void 0} onChange=${choose} />
      <${gameType(kind).Options} family=${source} deck=${own.find(({id})=>id===source)}
        teacher=${inClass?"lesson":"assignment"} />
    </div>
    <${ProblemNote} problem=${decks.problem} retry=${decks.reload} />`}function planOf(kind,values){let{cards}=values,family=FAMILIES.find(name=>name===cards);return{kind,...family?{family}:cards==="adaptive"?{adaptive:!0}:{deck_id:cards},[kind]:gameType(kind).optionsFrom(values)}}function PracticeFields(){let facts=[["",practiceFacts()],...FAMILIES.map(family=>[family,familyName(family)])],hint=t("About five minutes alone, with a hint after a miss. A pupil’s first practice is a placement.");return html`<${Select} label=${t("Facts to practise")} name="family" options=${facts} hint=${hint} />`}function practiceOf({family}){return{practice:!0,family:FAMILIES.find(name=>name===family)}}function practiceFacts(family){return family?familyName(family):t("Chosen for each pupil")}function countTasks(kind,number){return kind==="practice"?tn("{count} practice","{count} practices",number):tn("{count} game","{count} games",number)}function describePlan({kind,family,adaptive,deck_id,options,calls}){if(kind==="practice")return`${kindName(kind)} · ${practiceFacts(family)}`;let deck=deck_id==="box"?t("The whole box"):t("Own deck"),cards=family?familyName(family):adaptive?t("Adaptive"):deck;return[kindName(kind),cards,gameType(kind).describeOptions(options),timeLimit(options),callsName(calls)].filter(Boolean).join(" · ")}function Seating({classId,pupils,seated,signedIn,tablets,assignmentId,usualCalls,onSeated}){let load=useLoad(()=>assignmentsOf(classId,!1)),[ticked,setTicked]=d(void 0),out=ticked??[...seated,...absentFrom(classId,signedIn)],[wantedPartners,setPartners]=d([]),[chosenId,setChosenId]=d(assignmentId),[kind,setKind]=d(KINDS[0]),[wantedSize,setSize]=d(2),assignment=load.data?.find(({id})=>id===chosenId),eligible=pupils.filter(({id})=>assignment?.pupil_ids?.includes(id)??!0),present=idsExcept(eligible,out),drawn=T(()=>shuffled(present),[present.join()]),notIn=present.filter(id=>!signedIn.includes(id)),most=LISTS.kinds[assignment?.kind??kind].max_seats,size=Math.min(wantedSize,most),partners=wantedPartners.map(table2=>table2.filter(id=>present.includes(id))).filter(table2=>size>1&&table2.length>0&&table2.length<=size),chosen=partners.filter(table2=>table2.length>1),sharers=tablets.map(ids=>ids.filter(id=>present.includes(id))).filter(ids=>ids.length>1),apart=splitAmong(sharers,[...chosen,present.filter(id=>!chosen.flat().includes(id))]),split=sharers.filter(ids=>size===1||ids.length>most||apart.includes(ids)),register=ids=>({absent:ids.filter(id=>!seated.includes(id)),signedIn});function setOut2(ids){setTicked(ids),note(classId,register(ids))}async function submit(values){requireSomeone(present);let game=assignment?{assignment_id:assignment.id}:planOf(kind,values),order=values.mix?drawn:present,unseen=order.filter(id=>notIn.includes(id)&&!chosen.flat().includes(id)),isMixedRoom=size>1&&notIn.length<present.length,fixed=[...chosen,...isMixedRoom?inTables(unseen,size):[]],body={...game,calls:"calls"in values,table_size:size,pupil_ids:order,partners:fixed.length>0?fixed:void 0};await api.post("/classes/{class_id}/games",{class_id:classId,body}),note(classId,{...register(out),assignmentId:assignment?.id}),await onSeated()}let choose=({currentTarget})=>setChosenId(currentTarget.value);return whenLoaded(load,assignments=>{let activities=[["",t("A game of my choice")],...assignments.map(one=>[one.id,one.title??describePlan(one)])];return html`
      <${Form} submit=${tn("Seat {count} pupil","Seat {count} pupils",present.length)} onSubmit=${submit}>
        <div class="teacher-columns even">
          <div class="stack">
            <${PupilPicker} label=${t("Who is here?")} pupils=${eligible} out=${out} onChange=${setOut2} />
            ${notIn.length>0&&notIn.length<present.length&&html`
                <div class="row">
                  <button type="button" onClick=${()=>setOut2([...out,...notIn])}>
                    ${t("Leave out those not signed in")} (${notIn.length})
                  </button>
                </div>`}
            ${size>1&&html`
                <${Partners} pupils=${eligible.filter(({id})=>present.includes(id))} size=${size}
                  partners=${partners} onChange=${setPartners} />`}
            <${TakingTurns} pupils=${pupils} tablets=${split} />
          </div>
          <div class="stack">
            ${assignments.length>0&&html`
                <${Select} label=${t("Activity")} name="assignment_id" options=${activities}
                  initial=${chosenId} onChange=${choose} />`}
            ${!assignment&&html`<${PlanFields} kind=${kind} onKind=${setKind} inClass />`}
            <${CallsCheck} key=${chosenId} defaultChecked=${assignment?.calls??usualCalls} />
            <${Choices} label=${t("Pupils at each table")} value=${size} onChange=${setSize}
              choices=${Array.from({length:most},(_2,index)=>[index+1,index+1])} />
            <${Check} name="mix" defaultChecked label=${t("Mix up partners")} />
            <small>
              ${t("Pupils who share a tablet sit together.")}${" "}
              ${t("A pupil left over plays an easy robot.")}
            </small>
          </div>
        </div>
      <//>`})}function inTables(ids,size){return Array.from({length:Math.ceil(ids.length/size)},(_2,table2)=>ids.slice(table2*size,(table2+1)*size))}function shuffled(ids){return ids.map(id=>({id,lot:Math.random()})).sort((one,other)=>one.lot-other.lot).map(({id})=>id)}function Wall({code}){let wall=A(null),toggle=()=>document.fullscreenElement?document.exitFullscreen():wall.current?.requestFullscreen();return html`
    <section class="teacher-wall" ref=${wall} aria-label=${t("Class code")}>
      <p>
        ${fill(t("Go to {address} and type the class code"),{address:html`<strong>${location.host}</strong>`})}
      </p>
      <${Code} code=${code} />
      ${document.fullscreenEnabled&&html`<button type="button" class="quiet" onClick=${toggle}>${t("Full screen")}</button>`}
    </section>`}function SignInTroubles({schoolClass,pupils,onMended}){let reopen=()=>api.post("/classes/{class_id}/reopen",{class_id:schoolClass.id}).then(onMended),closed=t("Picture sign-in is closed after too many wrong tries. QR cards still work.");return html`
    <div class="stack teacher-troubles" aria-live="polite">
      ${schoolClass.closed_until&&html`
          <div class="note teacher-note teacher-warning">
            <${Icon} name="warning" /><span>${closed}</span>
            <${ActionButton} action=${reopen}>${t("Reopen")}<//>
          </div>`}
      ${pupils.filter(({locked})=>locked).map(pupil=>html`
            <div key=${pupil.id} class="note teacher-note teacher-warning">
              <${Icon} name="warning" />
              <span>
                ${fill(t("{name} is locked out after ten wrong tries."),{name:html`<a href="#/pupils/${pupil.id}?class=${schoolClass.id}">${pupilName(pupil)}</a>`})}
              </span>
              <${UnlockButton} pupil=${pupil} onDone=${onMended} />
            </div>`)}
    </div>`}function Scores({game}){let taken=game.seats.filter(seat=>seat.name);return html`
    <p class="list-scores">
      ${taken.map(({name,score})=>html`<span><bdi>${name}</bdi> <b>${score}</b></span>`)}
    </p>`}function GameLink({game:{id,status,started_at},back=location.hash.slice(1),look=""}){if(!started_at)return null;let query=new URLSearchParams({back});return status==="playing"?html`<a class="button ${look}" href="#/games/${id}?${query}"><${Icon} name="eye" />${t("Watch")}</a>`:html`<a class="button ${look}" href="#/games/${id}/replay?${query}"><${Icon} name="play" />${t("Replay")}</a>`}function Tables({games,pupils}){let names=new Map(pupils.map(pupil=>[pupil.id,pupilName(pupil)]));return html`
    <ul class="tiles teacher-tables">
      ${games.map(game=>html`
          <li key=${game.id} class="panel">
            <div class="row apart"><h3>${kindName(game.kind)}</h3><${GameLink} game=${game} look="quiet" /></div>
            ${game.seats.map(seat=>seatLine(game,{...seat,name:names.get(seat.player_id??"")??seat.name}))}
          </li>`)}
    </ul>`}function seatLine(game,{seat,type,name,score,resigned,away}){let due=game.to_move.includes(seat),marks=[away&&!resigned&&html`<${Icon} name="moon" />${t("away")}`,due&&html`<${Icon} name="play" />${tc("state of a table","to play")}`,winnersOf(game).includes(seat)&&html`<${Icon} name="trophy" />${tc("state of a table","won")}`,resigned&&t("left")];return html`
    <p class="teacher-seat ${away?"away":due?"due":""}">
      <span>${type==="bot"&&html`<${Icon} name="robot" /> `}${name??"…"}</span>
      <small>${marks.find(Boolean)}</small>
      <strong>${score}</strong>
    </p>`}var page_default2=classPage("lesson",Lesson);function Lesson({schoolClass:{id:classId},query}){let load=useLesson(classId),[lessons2,setLessons]=d(0),[asked,setAsked]=d(query.get("assignment")??"");function onSeated(){return setAsked(""),noteInAddress({}),load.reload()}async function onEnded(){note(classId),await load.reload(),setLessons(lessons2+1)}return whenLoaded(load,({roster:{schoolClass,pupils},games,signed_in_ids,shared_tablets,recent})=>{let live=[...games].reverse();if(schoolClass.archived)return null;if(pupils.length===0)return html`<${NoPupils} classId=${classId} />`;let tablets=shared_tablets.map(({pupil_ids})=>pupil_ids),tables=live.map(({seats})=>seats.flatMap(seat=>seat.resigned?[]:seat.player_id??[])),split=splitAmong(tablets,tables),settled=tables.filter(table2=>!split.flat().some(id=>table2.includes(id))).flat(),running=games.length?games.find(game=>game.assignment_id)?.assignment_id:notesOf(classId).assignmentId,seating=close2=>html`
      <${Seating} key=${lessons2} classId=${classId} pupils=${pupils} signedIn=${signed_in_ids} tablets=${tablets}
        assignmentId=${asked||(running??"")} usualCalls=${schoolClass.calls}
        seated=${settled.length<pupils.length?settled:[]} onSeated=${()=>onSeated().then(close2)} />`,again=t("Seat pupils"),playing=tn("{count} table playing","{count} tables playing",live.length),end=html`<${EndLesson} classId=${classId} playing=${live.length>0} onEnded=${onEnded} />`;return html`
      <${Wall} code=${schoolClass.code} />
      <${SignInTroubles} schoolClass=${schoolClass} pupils=${pupils} onMended=${load.reload} />
      <${Register} pupils=${pupils} signedIn=${signed_in_ids} tablets=${tablets} games=${live} />
      <${TakingTurns} pupils=${pupils} tablets=${split} />
      <div class="row apart">
        <h2>${live.length?playing:t("Seat the class")}</h2>
        <div class="row">
          ${live.length>0&&html`<${DialogButton} title=${again} draw=${seating}><${Icon} name="people" />${again}<//>`}
          ${end}
        </div>
      </div>
      ${live.length?html`<${Tables} games=${live} pupils=${pupils} />`:html`<section class="panel">${seating()}</section>`}
      ${recent.length>0&&html`<h2>${tc("several tables","Finished")}</h2><${Tables} games=${recent} pupils=${pupils} />`}
      <${ReachWarning} />`})}var page_exports4={};__export(page_exports4,{default:()=>page_default3});function changes(record,fields3){let changed=Object.entries(fields3).filter(([name,value])=>value!==(record[name]??""));return Object.fromEntries(changed)}async function changedTicks(drawn,ticked,loadPresent){let added=ticked.filter(id=>!drawn.includes(id)),removed=drawn.filter(id=>!ticked.includes(id));if(added.length+removed.length!==0)return[...new Set([...await loadPresent(),...added])].filter(id=>!removed.includes(id))}function AssignmentForm({classId,pupils,assignment,usualCalls,onSaved}){let[kind,setKind]=d(KINDS[0]),[practice,setPractice]=d(assignment?.kind==="practice"),[everyone,setEveryone]=d(assignment?.everyone??!0),[out,setOut2]=d(idsExcept(pupils,assignment?.pupil_ids??[]));async function submit(values){let pupil_ids=everyone?void 0:idsExcept(pupils,out);pupil_ids&&requireSomeone(pupil_ids);let task={title:values.title,games:Number(values.games),due_date:values.due_date,calls:practice?void 0:"calls"in values};if(assignment){let{due_date,...changed}=changes(assignment,task),body={...changed,...due_date===""?{clear_due_date:!0}:{due_date},...await changedAudience(assignment,pupil_ids)};await api.patch("/assignments/{assignment_id}",{assignment_id:assignment.id,body})}else{let what2=practice?practiceOf(values):planOf(kind,values),body={...task,due_date:task.due_date||void 0,pupil_ids,...what2};await api.post("/classes/{class_id}/assignments",{class_id:classId,body})}await onSaved()}let activities=[[!1,tc("what to assign","Games")],[!0,t("Practices")]],plan=html`
    <${Choices} label=${t("To do")} value=${practice} choices=${activities} onChange=${setPractice} />
    ${practice?html`<${PracticeFields} />`:html`<${PlanFields} kind=${kind} onKind=${setKind} />`}`,howMany=practice?t("Number of practices"):t("Number of games"),audiences=[[!0,t("The whole class")],[!1,t("Chosen pupils")]];return html`
    <${Form} submit=${assignment?t("Save"):t("Set it")} onSubmit=${submit}>
      ${assignment?html`<p class="soft">${describePlan(assignment)}</p>`:plan}
      ${!practice&&html`<${CallsCheck} defaultChecked=${assignment?.calls??usualCalls} />`}
      <div class="teacher-fields">
        <${Field} label=${howMany} name="games" type="number" min="1" max="100"
          required defaultValue=${assignment?.games??3} />
        <${DueDateField} initial=${assignment?.due_date} />
      </div>
      <${Field} label=${t("Title (optional)")} name="title" maxlength="100"
        defaultValue=${assignment?.title} />
      <${Choices} label=${tc("who gets an assignment","For")} value=${everyone} choices=${audiences} onChange=${setEveryone} />
      ${!everyone&&html`<${PupilPicker} label=${t("Pupils")} pupils=${pupils} out=${out} onChange=${setOut2} />`}
    <//>`}async function changedAudience(assignment,ticked){if(!ticked)return assignment.everyone?{}:{everyone:!0};if(assignment.everyone)return{pupil_ids:ticked};let idsOf2=from=>from.pupils.map(({pupil_id})=>pupil_id),loadPresent=()=>api.get("/assignments/{assignment_id}",{assignment_id:assignment.id}).then(idsOf2);return{pupil_ids:await changedTicks(idsOf2(assignment),ticked,loadPresent)}}function DueDateField({initial=""}){let[day,setDay]=d(initial),past=new Date(`${day}T23:59:59`)<new Date,typed=event=>setDay(event.currentTarget.value),warning=()=>t("{date} has gone by, so the assignment will be past due.",{date:showDate(day)});return html`
    <div class="field">
      <${Field} label=${t("Due date (optional)")} name="due_date" type="date"
        defaultValue=${initial} onInput=${typed} />
      ${past&&html`<p class="note teacher-warning" role="alert"><${Icon} name="clock" />${warning()}</p>`}
    </div>`}var page_default3=classPage("assignments",Assignments);function Assignments({schoolClass:{id,archived:archived2,calls}}){let load=useLoad(()=>Promise.all([assignmentsOf(id),pupilsOf(id)])),title=t("Set an assignment"),none2=t("No assignments yet. Pupils see theirs when they sign in, at school or at home.");return whenLoaded(load,([assignments,pupils])=>{let form=assignment=>close2=>html`
        <${AssignmentForm} classId=${id} pupils=${pupils} assignment=${assignment} usualCalls=${calls}
          onSaved=${()=>load.reload().then(close2)} />`;return html`
      ${!archived2&&html`<div><${DialogButton} class="primary" title=${title} draw=${form()}><${Icon} name="plus" />${title}<//></div>`}
      ${assignments.length===0&&html`<${Empty}><p>${none2}</p><//>`}
      ${assignments.map(one=>html`<${Assignment} key=${one.id} assignment=${one} form=${!archived2&&form(one)} onDeleted=${load.reload} />`)}`})}function Assignment({assignment,form,onDeleted}){let{id,class_id,kind,title,games,due_date,pupils,done_count}=assignment,facts=[title&&describePlan(assignment),countTasks(kind,games),due_date&&t("due {date}",{date:showDate(due_date)})],remove=()=>api.delete("/assignments/{assignment_id}",{assignment_id:id}).then(onDeleted),kept=t("What pupils have done for it is kept.");return html`
    <article class="panel stack">
      <div class="row apart">
        <div>
          <h2>${title??describePlan(assignment)}</h2>
          <p class="soft">
            ${facts.filter(Boolean).join(" · ")}
            ${assignment.past_due&&html` <span class="badge">${t("Past due")}</span>`}
          </p>
        </div>
        ${form&&html`<div class="row">
          ${kind!=="practice"&&html`
              <a class="button" href="#/classes/${class_id}/lesson?assignment=${id}">
                <${Icon} name="play" />${t("Play in class")}
              </a>`}
          <${DialogButton} class="quiet" title=${t("Change the assignment")} draw=${form}>
            <${Icon} name="edit" />${t("Change")}
          <//>
          <${ConfirmButton} class="quiet" title=${t("Delete the assignment")} warning=${kept}
            confirm=${t("Delete")} action=${remove}><${Icon} name="trash" />${t("Delete")}<//>
        </div>`}
      </div>
      <progress class="teacher-bar" max=${pupils.length||1} value=${done_count} aria-hidden="true" />
      <details class="teacher-details">
        <summary>${t("Done by {done_count} of {pupils}",{done_count,pupils:pupils.length})}</summary>
        <ul class="teacher-done">
          ${pupils.map(pupil=>html`
              <li class=${pupil.done?"teacher-create":"teacher-unchanged"}>
                <a href="#/pupils/${pupil.pupil_id}?class=${class_id}">${pupilName(pupil)}</a>
                <strong>${pupil.done&&html`<${Icon} name="check" />`} ${pupil.games_done} / ${games}</strong>
              </li>`)}
        </ul>
      </details>
    </article>`}var letters_exports={};__export(letters_exports,{default:()=>letters_default});var letters_default=classPage("home",({schoolClass:{id:class_id,name:className}})=>{let load=useLoad(()=>Promise.all([pupilsOf(class_id),everything("/classes/{class_id}/home-links",{class_id,query:WHOLE})])),[letters,setLetters]=d([]);async function write(pupils){let body={pupil_ids:pupils.map(({id})=>id)},{results}=await api.post("/classes/{class_id}/home-codes",{class_id,body});for(let letter of results)await language.load(letter.language);setLetters(results)}if(letters.length>0)return html`<${Letters} letters=${letters} className=${className} onClose=${()=>setLetters([])} />`;let what2=t("A letter lets two parents see their child’s progress, and sign the child in at home. They see nothing of the other pupils.");return whenLoaded(load,([pupils,links])=>{if(pupils.length===0)return html`<${NoPupils} classId=${class_id} />`;let linksOf=({id})=>links.filter(link=>link.pupil_id===id),unlinked=pupils.filter(pupil=>linksOf(pupil).length===0);return html`
      <${ReachWarning} />
      <div class="row">
        ${unlinked.length>0&&html`<${ActionButton} class="primary" action=${()=>write(unlinked)}>
            <${Icon} name="print" />${tn("Write {count} letter","Write {count} letters",unlinked.length)}
          <//>`}
        <p class="soft teacher-grow">${what2}</p>
      </div>
      <ul class="panel teacher-lines">
        ${pupils.map(pupil=>html`<${Family} key=${pupil.id} pupil=${pupil} links=${linksOf(pupil)} write=${write} changed=${load.reload} />`)}
      </ul>`})});function Family({pupil,links,write,changed}){let[pupil_id,name]=[pupil.id,pupilName(pupil)],[letter,cancel]=[t("New letter"),t("Cancel letters")];function parent({id:link_id,parent_name}){let end=()=>api.delete("/pupils/{pupil_id}/home-links/{link_id}",{pupil_id,link_id}).then(changed),title=t("End the link of {name}",{name:parent_name}),warning=t("They can no longer see this pupil, and their devices are signed out. Letters already sent for this pupil stop working.");return html`
      <${ConfirmButton} key=${link_id} title=${title} aria-label=${title} warning=${warning}
        confirm=${t("End the link")} action=${end}>
        <bdi>${parent_name}</bdi><${Icon} name="close" />
      <//>`}return html`
    <li>
      <p><b>${name}</b>${links.length===0&&html`<br /><small>${t("No parent is linked")}</small>`}</p>
      <div class="row">
        ${links.map(parent)}
        <${ActionButton} class="quiet" aria-label="${letter} ${name}" action=${()=>write([pupil])}>${letter}<//>
        <${ConfirmButton} class="quiet" title=${cancel} aria-label="${cancel} ${name}" confirm=${cancel}
          warning=${t("Letters already sent for this pupil stop working. Parents who are linked stay so.")}
          action=${()=>api.delete("/pupils/{pupil_id}/home-codes",{pupil_id})}>${cancel}<//>
      </div>
    </li>`}function Letters({letters,className,onClose}){return useBodyClass("with-cards"),html`
    <div class="row no-print">
      <button type="button" class="primary" onClick=${()=>print()}><${Icon} name="print" />${t("Print")}</button>
      <button type="button" onClick=${onClose}>${t("Close")}</button>
      <p class="soft teacher-grow">${t("One letter a page. These codes are shown only now, but you can write new letters at any time.")}</p>
    </div>
    ${letters.map(letter=>language.within(letter.language,()=>drawLetter(letter,className)))}`}function drawLetter({pupil_id,first_name:name,label,code,qr_code,expires_at},className){let address=html`<b translate="no">${location.origin}/#/letter</b>`;return html`
    <article key=${pupil_id} lang=${language.get()} class="panel stack teacher-letter">
      <header class="row">
        <img src=${cat_default} alt="" width="66" height="60" />
        <div><h2>${t("To the family of {name}",{name:label})}</h2><small>${className}</small></div>
      </header>
      <p>${t("In class we learn addition with Addi Cat's. You can follow what {name} has learnt, and {name} can practise at home. Five minutes is plenty.",{name})}</p>
      <ol>
        <li>${fill(t("Scan the square with a phone, or go to {address}"),{address})}</li>
        <li>${t("Make an account for yourself, or sign in to the one that you have.")}</li>
        <li>${t("Enter the code, and press “Follow my child”.")}</li>
        <li>${t("Press “Play here” on the device that {name} will use.",{name})}</li>
      </ol>
      <div class="row"><img class="teacher-qr" src=${qr_code} alt=${t("QR code")} /><${Code} code=${code} /></div>
      <p>${t("The code works for two adults, until {date}. Keep it in the family: it opens your child’s progress.",{date:showDate(expires_at)})}</p>
    </article>`}var page_exports5={};__export(page_exports5,{default:()=>page_default4});function ClassActions({schoolClass:{id:class_id,archived:archived2},reload}){let archive=archived3=>api.patch("/classes/{class_id}",{class_id,body:{archived:archived3}}).then(reload);function closing(title,effect,code,action,look=""){return html`
      <li key=${title}>
        <p>${effect}</p>
        <${DialogButton} class=${look} title=${title} draw=${()=>html`
      <${CloseClass} classId=${class_id} submit=${title} action=${action}>
        <p>${effect} ${!archived2&&`${code} ${tablesEnd()}`}</p>
      <//>`}>${title}<//>
      </li>`}let replace=t("New code"),reprint=t("The code printed on the cards will stop working, and each tablet will ask for the new one."),newCode=html`
    <li key="code">
      <p>
        ${t("If the class code has got out, replace it. Pictures and QR codes go on working.")}
      </p>
      <${ConfirmButton} title=${replace} warning=${reprint} confirm=${replace}
        action=${()=>api.post("/classes/{class_id}/code",{class_id}).then(reload)}>${replace}<//>
    </li>`,putAway=closing(tc("verb","Archive"),t("Archiving closes the class. Pupils with no other class cannot sign in until it is restored."),t("The code printed on the cards will not work while the class is archived."),()=>archive(!0)),restore=html`
    <li key="restore">
      <p>${t("Bring the class back, with its pupils.")}</p>
      <${ActionButton} action=${()=>archive(!1)}>${t("Restore")}<//>
    </li>`,remove=closing(t("Delete class"),t("Deleting removes the class and its assignments for good. Its pupils stay in the school."),t("The code printed on the cards will stop working."),()=>api.delete("/classes/{class_id}",{class_id}).then(()=>go("/desk",{replace:!0})),"danger"),moveUp=t("Move up"),nextYear=t("Make next year’s class. Pupils keep their pictures and their progress.");return html`
    <ul class="teacher-lines">
      ${!archived2&&newCode}
      <li key="move-up">
        <p>${nextYear}</p>
        <${DialogButton} title=${moveUp} draw=${()=>html`<${MoveUp} classId=${class_id} archived=${archived2} />`}>${moveUp}<//>
      </li>
      ${archived2?restore:putAway}
      ${remove}
    </ul>`}function tablesEnd(){return t("The class’s unfinished tables will be ended.")}function MoveUp({classId,archived:archived2}){let load=useLoad(()=>Promise.all([pupilsOf(classId),leaversOf(classId)])),[out,setOut2]=d([]),[archive,setArchive]=d(!archived2),closed=archived2||archive,code=closed?t("The code printed on the old cards will not work. The new class has its own, so print new cards. Those who move up keep their pictures and QR codes."):t("The code printed on the old cards still opens the old class. The new class has its own, so print new cards.");return whenLoaded(load,([listed,leavers])=>{let pupils=listed.filter(pupil=>!pupil.moved_on);async function submit({name}){let present=(await pupilsOf(classId)).filter(pupil=>!pupil.moved_on),body={name,archive,pupil_ids:idsExcept(present,out)};go(`/classes/${(await api.post("/classes/{class_id}/move-up",{class_id:classId,body})).id}`)}return html`
      <${Form} submit=${t("Make the class")} onSubmit=${submit}>
        <${NameField} label=${t("New class’s name")} />
        <${PupilPicker} label=${t("Who moves up?")} pupils=${pupils} out=${out} onChange=${setOut2} />
        ${!archived2&&html`<${Check} checked=${archive} onChange=${()=>setArchive(!archive)}
            label=${t("Archive the old class")} />`}
        <p>${code} ${archive&&tablesEnd()}</p>
        <div role="status">
          ${closed&&html`<${Leavers} leavers=${leavers.filter(({pupil_id})=>out.includes(pupil_id))} />`}
        </div>
      <//>`})}function leaversOf(class_id){return everything("/classes/{class_id}/leavers",{class_id,query:WHOLE})}function CloseClass({classId,submit,action,children}){return whenLoaded(useLoad(()=>leaversOf(classId)),leavers=>html`
      <${Form} danger submit=${submit} onSubmit=${action}>
        ${children}
        <div><${Leavers} leavers=${leavers} /></div>
      <//>`)}function Leavers({leavers}){if(leavers.length===0)return null;let days=[...new Set(leavers.map(({purge_at})=>showDate(purge_at)))];function line2(day){let names=leavers.filter(({purge_at})=>showDate(purge_at)===day).map(({label})=>label),erased=t("To be erased on {day}, with all their progress: {names}",{day});return html`<p>${fill(erased,{names:html`<strong>${names.join(", ")}</strong>`})}</p>`}return html`
    <div class="note teacher-warning">
      <div class="stack">
        <p>${tn("{count} pupil will have no class, and will not be able to sign in.","{count} pupils will have no class, and will not be able to sign in.",leavers.length)}</p>
        ${days.map(line2)}
        <p>${t("A pupil who is put in a class before then keeps everything.")}</p>
      </div>
    </div>`}var page_default4=classPage("settings",props=>html`
    <div class="teacher-columns even">
      <section class="panel"><${Settings} ...${props} /></section>
      <section class="panel"><${ClassActions} ...${props} /></section>
    </div>`);function Settings({schoolClass,reload}){let{id,school_id,teachers}=schoolClass,load=useLoad(()=>staffOf(school_id)),me=useMe(),own=load.data?.find(({player_id})=>player_id===me?.id),[ticked,setTicked]=d(void 0),losing=ticked&&teachers.some(({player_id,role})=>role!=="admin"&&!ticked.includes(player_id)),noteTicks=({currentTarget})=>setTicked(new FormData(currentTarget.form).getAll("teacher_ids"));async function save(values,form){let settings=changes(schoolClass,{name:values.name,fast_seconds:Number(values.fast_seconds),totals_up_to:targetOf(values.totals_up_to),calls:"calls"in values,ask_totals:"ask_totals"in values,show_leaderboard:"show_leaderboard"in values}),offered=idsOf(load.data??[]),teacher_ids=await changedTicks(idsOf(teachers).filter(teacher=>offered.includes(teacher)),new FormData(form).getAll("teacher_ids").map(String),async()=>idsOf((await api.get("/classes/{class_id}",{class_id:id})).teachers)),keep_cards="keep_cards"in values||void 0;await api.patch("/classes/{class_id}",{class_id:id,body:{...settings,teacher_ids,keep_cards}}),setTicked(void 0),own?.role==="teacher"&&teacher_ids&&!teacher_ids.includes(own.player_id)?go("/desk"):await Promise.all([reload(),load.reload()])}let callsNote=t("This holds for pupils’ own games, and is where each new assignment and seating starts.");return whenLoaded(load,staff=>html`
      <${SavingForm} save=${save}>
        <${NameField} label=${t("Class’s name")} defaultValue=${schoolClass.name} />
        <${CallsCheck} defaultChecked=${schoolClass.calls} note=${callsNote} />
        <div class="field">
          <${Check} name="ask_totals" defaultChecked=${schoolClass.ask_totals}
            label=${t("Ask for totals now and then in games without calls")} />
          <small>
            ${t("Otherwise only practices and games with calls count towards progress.")}
          </small>
        </div>
        <div class="field">
          <${Check} name="show_leaderboard" defaultChecked=${schoolClass.show_leaderboard}
            label=${t("Show pupils the class leaderboard")} />
          <small><a href="#/classes/${id}/leaderboard">${t("See the leaderboard")}</a></small>
        </div>
        <${TargetField} total=${schoolClass.totals_up_to} />
        <${PaceField} seconds=${schoolClass.fast_seconds} />
        <fieldset onChange=${noteTicks}>
          <legend>${t("Teachers")}</legend>
          ${staff.map(({player_id,name})=>html`
              <${Check} key=${player_id} name="teacher_ids" value=${player_id} label=${name}
                defaultChecked=${teachers.some(teacher=>teacher.player_id===player_id)} />`)}
          <small><a href="#/schools/${school_id}/staff">${t("The school’s staff")}</a></small>
        </fieldset>
        ${losing&&html`<${Renewal} isAdmin=${own?.role==="admin"} />`}
      <//>`)}function idsOf(staff){return staff.map(({player_id})=>player_id)}var page_exports6={};__export(page_exports6,{default:()=>page_default5});function usePagedList(query,load,draw){let[round,setRound]=d(0),first=useLoad(()=>load(query),[JSON.stringify(query),round]),drawn=items=>draw(items,()=>setRound(round+1));return whenLoaded(first,page=>html`<${Pages} first=${page} load=${load} draw=${drawn} />`)}function Pages({first,load,draw}){let[{results,next},setList]=d(first);async function extend(url){let page=await load(queryOf(url));setList({results:[...results,...page.results],next:page.next})}return html`
    ${draw(results)}
    ${next&&html`<div class="row list-more"><${ActionButton} action=${()=>extend(next)}>${t("Show more")}<//></div>`}`}function PupilClasses({pupil,classes,back,reload}){let own=classes.filter(({id})=>pupil.class_ids.includes(id)),live=own.filter(({archived:archived2})=>!archived2),others=classes.filter(one=>!one.archived&&!own.includes(one)),withdraw=class_id=>api.delete("/classes/{class_id}/pupils/{pupil_id}",{class_id,pupil_id:pupil.id});async function remove(classId){await withdraw(classId),live.length===1&&live[0].id===classId?go(back,{replace:!0}):await reload()}function moving(close2){async function submit({class_id,stay}){if(await api.put("/classes/{class_id}/pupils/{pupil_id}",{class_id,pupil_id:pupil.id}),!stay)for(let{id}of live)await withdraw(id);close2(),await reload()}let names=live.map(({name})=>name).join(", ");return html`
      <${Form} submit=${t("Move")} onSubmit=${submit}>
        <${Select} label=${tc("the class that a pupil moves to","To")} name="class_id" options=${others.map(({id,name})=>[id,name])} />
        ${names&&html`<${Check} name="stay" label=${t("Also stay in {names}",{names})} />`}
      <//>`}let move=t("Move to another class"),warning=t("The pupil’s history is kept. A pupil in no class cannot sign in, and is erased after the school’s retention time.");return html`
    <section class="panel stack">
      <h2>${t("Classes")}</h2>
      <ul class="teacher-lines">
        ${own.map(({id,name,archived:archived2})=>{let title=t("Remove from {name}",{name});return html`
            <li key=${id}>
              <a href="#/classes/${id}">${archived2?t("{name} (archived)",{name}):name}</a>
              <${ConfirmButton} class="quiet" aria-label=${title} title=${title} warning=${warning}
                confirm=${t("Remove")} action=${()=>remove(id)}>${t("Remove")}<//>
            </li>`})}
      </ul>
      ${own.length===0&&html`<p class="soft">${t("None.")}</p>`}
      ${others.length>0&&html`<div><${DialogButton} title=${move} draw=${moving}>${move}<//></div>`}
    </section>`}var page_default5=staffOnly(Pupil);function Pupil({params:{id},query}){let from=query.get("class"),load=useWordedLoad(async()=>{let[pupil,pictures]=await Promise.all([api.get("/pupils/{pupil_id}",{pupil_id:id}),loadPictures()]),classes=await classesOf(pupil.school_id),live=classes.filter(one=>!one.archived&&pupil.class_ids.includes(one.id));return{pupil,pictures,classes,home:live.find(one=>one.id===from)??live.at(0)}}),above=from??load.data?.home?.id,back=above?`/classes/${above}`:"/desk";if(load.problem?.code==="not_found")return html`<${NotYourPupil} back=${back} />`;let progress=html`
    <a class="button primary" href="#/pupils/${id}/progress"><${Icon} name="grid" />${t("Progress")}</a>`;return html`
    <${Page} title=${load.data?pupilName(load.data.pupil):t("Pupil")} back=${back}
      actions=${load.data&&progress}>
      ${whenLoaded(load,({pupil,pictures,classes,home})=>{let shown={pupil,reload:load.reload};return html`
          ${pupil.purge_at&&html`<p class="note teacher-warning"><${Icon} name="clock" />${inactive(pupil.purge_at)}</p>`}
          <div class="teacher-columns even">
            <div class="stack">
              <${SigningIn} ...${shown} pictures=${pictures} classId=${home?.id} />
              <${Details} ...${shown} />
            </div>
            <div class="stack">
              <${PupilClasses} ...${shown} classes=${classes} back=${back} />
              <${PupilGames} pupilId=${id} />
              <${Data} pupil=${pupil} classes=${classes} back=${back} />
            </div>
          </div>`})}
    <//>`}function inactive(purgeAt){return t("In no live class, so cannot sign in. To be erased on {date}.",{date:showDate(purgeAt)})}function SigningIn({pupil,reload,pictures,classId}){let reset=()=>api.post("/pupils/{pupil_id}/reset-pictures",{pupil_id:pupil.id}).then(reload),title=t("New pictures"),warning=t("The old pictures and card stop working, and the pupil is signed out, at home too. Print a new card afterwards.");return html`
    <section class="panel stack">
      <h2>${t("Signing in")}</h2>
      <${Pictures} ids=${pupil.pictures} all=${pictures} />
      ${pupil.locked&&html`
          <div class="note teacher-note teacher-warning">
            <span>${t("Locked after ten wrong tries.")}</span>
            <${UnlockButton} pupil=${pupil} onDone=${reload} />
          </div>`}
      <div class="row">
        ${classId&&html`
            <a class="button" href="#/classes/${classId}/cards?pupil=${pupil.id}">
              <${Icon} name="print" />${t("Print card")}
            </a>`}
        <${ConfirmButton} title=${title} warning=${warning} confirm=${t("Replace them")}
          action=${reset}><${Icon} name="again" />${title}<//>
      </div>
    </section>`}function Details({pupil,reload}){async function save({first_name,last_name,fast_seconds,totals_up_to,language:language2}){let pace=fast_seconds?{fast_seconds:Number(fast_seconds)}:{clear_fast_seconds:!0},isPaceChanged=fast_seconds!==String(pupil.fast_seconds??""),target=totals_up_to?{totals_up_to:targetOf(totals_up_to)}:{clear_totals_up_to:!0},isTargetChanged=totals_up_to!==String(pupil.totals_up_to??""),body={...changes(pupil,{first_name,last_name,language:language2}),...isPaceChanged&&pace,...isTargetChanged&&target};await api.patch("/pupils/{pupil_id}",{pupil_id:pupil.id,body}),await reload()}return html`
    <section class="panel stack">
      <h2>${t("Name and pace")}</h2>
      <${SavingForm} save=${save}>
        <${PupilNameFields} pupil=${pupil} />
        <${TargetField} total=${pupil.totals_up_to} inherits />
        <${PaceField} seconds=${pupil.fast_seconds} inherits />
        <${LanguageField} initial=${pupil.language} />
      <//>
    </section>`}function Data({pupil,classes,back}){let pupil_id=pupil.id,erase=()=>api.delete("/pupils/{pupil_id}",{pupil_id}).then(()=>discardAnswers(pupil_id)).then(()=>go(back,{replace:!0})),own=classes.filter(({id})=>pupil.class_ids.includes(id)).map(({name})=>name),who=[pupilName(pupil),...own,t("added on {date}",{date:showDate(pupil.created_at)})].join(", "),warning=t("This erases the name, answers and progress of {who}. It cannot be undone. Classmates keep their games.",{who});return html`
    <section class="panel stack">
      <h2>${t("Data")}</h2>
      <div class="row">
        <${ActionButton} action=${()=>download("/pupils/{pupil_id}/export",{pupil_id})}>
          <${Icon} name="download" />${t("Export")}
        <//>
        <${EraseButton} title=${t("Erase pupil")} warning=${warning} name=${pupil.first_name}
          action=${erase} />
      </div>
    </section>`}function PupilGames({pupilId}){let line2=game=>html`
    <li key=${game.id}>
      <p>
        <strong>${kindName(game.kind)}</strong> · ${game.seats.flatMap(({name})=>name??[]).join(", ")}
        <br /><small>${showTime(game.created_at)}</small>
      </p>
      <${GameLink} game=${game} look="quiet" />
    </li>`,list2=usePagedList({limit:5},query=>api.get("/pupils/{pupil_id}/games",{pupil_id:pupilId,query}),games=>games.length?html`<ul class="teacher-lines">${games.map(line2)}</ul>`:html`<p class="soft">${t("No games yet.")}</p>`);return html`<section class="panel stack"><h2>${t("Games")}</h2>${list2}</section>`}var overview_exports={};__export(overview_exports,{default:()=>overview_default});function useAsOf(query){let[day,setDay]=d(query.get("as_of")||void 0);return{day,isPast:timeZone=>!!day&&day<new Date().toLocaleDateString("sv",{timeZone}),set(next){setDay(next||void 0),noteInAddress(next?{as_of:next}:{})},link(path,more={}){let search=String(new URLSearchParams(day?{...more,as_of:day}:more));return search?`#${path}?${search}`:`#${path}`}}}function AsOfField({asOf,shown}){let changed=({currentTarget:input})=>input.value&&input.validity.valid&&asOf.set(input.value);return html`
    <div class="row no-print">
      <label class="row">
        ${t("As of")}
        <input type="date" min="2000-01-01" max="2999-12-31" value=${asOf.day??shown} onChange=${changed} />
      </label>
      ${asOf.day&&html`<button type="button" onClick=${()=>asOf.set()}>${t("Today")}</button>`}
    </div>
    ${shown&&html`<p class="progress-on-paper">${t("Progress as of {date}",{date:showDate(shown)})}</p>`}`}function PrintButton({class:look}){return html`
    <button type="button" class=${look} onClick=${()=>print()}><${Icon} name="print" />${t("Print")}</button>`}function Downloads({save}){return html`
    <${ActionButton} translate=${!1} action=${()=>save("xlsx")}><${Icon} name="download" />Excel<//>
    <${ActionButton} translate=${!1} action=${()=>save("csv")}><${Icon} name="download" />CSV<//>`}function Growth({report:{growth,pupils}}){let steps=pupils.flatMap(pupil=>pupil.placement?[{name:pupilName(pupil),placement_chance:pupil.placement.chance,chance:pupil.chance}]:[]);return html`<${GrowthChart} growth=${growth} steps=${steps} />`}function GrowthChart({growth,steps}){if(!growth)return null;let average=tn("Average of {count} pupil","Average of {count} pupils",growth.pupil_count);return html`
    <section class="panel stack progress-growth" aria-labelledby="progress-growth">
      <div class="row apart">
        <h2 id="progress-growth">${t("Growth since placement")}</h2>
        <ul class="progress-legend">
          <li><span class="progress-then" />${t("At placement")}</li>
          <li><span class="progress-gain" />${tc("knowledge since placement","Gained")}</li>
          <li><span class="progress-loss" />${tc("knowledge since placement","Lost")}</li>
        </ul>
      </div>
      <p class="progress-step progress-mean">
        ${step(average,growth.placement_chance,growth.chance)}
      </p>
      <ul class="progress-steps">
        ${steps.map(each=>html`<li class="progress-step">${step(each.name,each.placement_chance,each.chance)}</li>`)}
      </ul>
      <small>
        ${t("The share of the hundred facts that a pupil would get right. It is an estimate: a few points either way mean little.")}
      </small>
    </section>`}function step(name,then,now){let wide=share=>({width:`${100*share}%`});return html`
    <span>${name}</span>
    <span class="progress-track" aria-hidden="true">
      <span class="progress-then" style=${wide(Math.min(then,now))} />
      <span class=${now<then?"progress-loss":"progress-gain"} style=${wide(Math.abs(now-then))} />
    </span>
    <span>${fill(t("{before} to {now}"),{before:percent(then,1),now:html`<b>${percent(now,1)}</b>`})}</span>`}function schoolPage(tab,Content){return staffOnly(({params})=>html`<${Frame2} id=${params.id} tab=${tab} Content=${Content} />`)}function Frame2({id,tab,Content}){let load=useLoad(()=>api.get("/schools/{school_id}",{school_id:id})),tabs={progress:t("Progress"),staff:t("Staff"),inactive:t("Inactive pupils"),...load.data?.role==="admin"&&{links:t("Shared replays"),keys:t("Keys"),log:t("Audit log"),settings:t("Settings and data")}},refusal2=t("This page is for the school’s admins.");return html`
    <${Page} title=${load.data?.name??t("School")} back="/desk">
      ${whenLoaded(load,school=>html`
          <${Tabs} base="/schools/${id}" tabs=${tabs} current=${tab} />
          ${tab in tabs?html`<${Content} school=${school} reload=${load.reload} />`:html`<${Empty}><p>${refusal2}</p><//>`}`)}
    <//>`}var FACTS=100,overview_default=schoolPage("progress",({school:{id:school_id}})=>usePagedList({},async query=>{let page=await api.get("/schools/{school_id}/progress",{school_id,query});return{...page,results:page.results.map(summary=>({...summary,total:page.total}))}},classes=>{let total=classes.at(-1)?.total;if(!total)return html`<${Empty}><p>${t("No classes yet.")}</p><//>`;let save=format=>download("/schools/{school_id}/progress",{school_id,query:{format}}),steps=classes.flatMap(({name,growth})=>growth?[{name,...growth}]:[]);return html`
        <section class="panel row apart" aria-label=${t("All classes")}>
          <${FigureRow} figures=${figures(total)} />
          <div class="row no-print"><${Downloads} save=${save} /></div>
        </section>
        ${table(classes,total)}
        <${GrowthChart} growth=${total.growth} steps=${steps} />`}));function figures({pupil_count,active_count,week_minutes,reached_count,help_count}){return[[t("Pupils"),pupil_count],[t("Active this week"),active_count],[t("Minutes this week"),Math.round(week_minutes).toLocaleString(language.get())],[t("Target reached"),percent(reached_count,pupil_count)],[t("Need help"),help_count]]}function table(classes,total){let headings=[t("Class"),...figures(total).map(([name])=>name),t("Facts secure, of {facts}, on average",{facts:FACTS}),t("Games this week"),t("Answers right")];return html`
    <div class="panel scrolls" tabindex="0" role="region" aria-label=${t("Progress by class")}>
      <table class="teacher-table">
        <thead><tr>${headings.map(heading=>html`<th>${heading}</th>`)}</tr></thead>
        <tbody>${classes.map(row)}</tbody>
      </table>
    </div>`}function row(summary){let{class_id,name,pupil_count,states,weeks,attempts,correct}=summary,secure=Math.round(known(states)/(pupil_count||1));return html`
    <tr>
      <th scope="row"><a href="#/classes/${class_id}/progress">${name}</a></th>
      ${figures(summary).map(([,figure])=>html`<td>${figure}</td>`)}
      <td><div class="teacher-measure"><progress class="teacher-bar" max=${FACTS} value=${secure} aria-hidden="true" />${secure}</div></td>
      <td>${weeks.at(-1)?.games_played??0}</td>
      <td>${percent(correct,attempts)}</td>
    </tr>`}var school_import_exports={};__export(school_import_exports,{default:()=>school_import_default});var school_import_default=staffOnly(({params})=>{let school=useLoad(()=>api.get("/schools/{school_id}",{school_id:params.id})),how=t("Use a list with a column for the class. Classes that are not here yet will be made.");return html`
    <${Page} title=${t("Import classes")} back="/desk" width="wide">
      <p>${how}</p>
      <${RosterImport} schoolId=${params.id} maySync=${school.data?.role==="admin"} />
    <//>`});var staff_exports={};__export(staff_exports,{default:()=>staff_default});function roleName(role){return role==="admin"?t("School admin"):t("Teacher")}function Invitations({schoolId:school_id}){let load=useLoad(()=>everything("/schools/{school_id}/invitations",{school_id})),[made,setMade]=d(void 0);async function invite(role){setMade(await api.post("/schools/{school_id}/invitations",{school_id,body:{role}})),await load.reload()}async function revoke(invitation_id){await api.delete("/schools/{school_id}/invitations/{invitation_id}",{school_id,invitation_id}),invitation_id===made?.id&&setMade(void 0),await load.reload()}let line2=({id,role,expires_at})=>html`
    <li key=${id}>
      <p>${roleName(role)} · ${t("valid until {date}",{date:showDate(expires_at)})}</p>
      <${ActionButton} class="quiet" action=${()=>revoke(id)}>${t("Revoke")}<//>
    </li>`;return html`
    <section class="panel stack">
      <h2>${t("Invitations")}</h2>
      <div class="row">
        <${ActionButton} class="primary" action=${()=>invite("teacher")}>
          <${Icon} name="plus" />${t("Invite a teacher")}
        <//>
        <${ActionButton} action=${()=>invite("admin")}>${t("Invite a school admin")}<//>
      </div>
      ${made?.code&&html`<${NewInvitation} code=${made.code} />`}
      ${whenLoaded(load,open=>open.length>0&&html`<ul class="teacher-lines">${open.map(line2)}</ul>`)}
    </section>`}function NewInvitation({code}){let select=({currentTarget})=>currentTarget.select(),once=t("It works once, and is shown only now.");return html`
    <div class="teacher-invitation stack" role="status">
      <${Field} label=${t("Send this link to your colleague")} name="link" readonly
        value="${location.origin}/#/desk?invitation=${code}" hint=${once} onFocus=${select} />
      <p>${fill(t("Or give them the code {code}"),{code:html`<${Code} code=${code} />`})}</p>
    </div>`}var staff_default=schoolPage("staff",({school,reload})=>{let load=useLoad(()=>Promise.all([staffOf(school.id),classesOf(school.id)])),me=useMe(),isAdmin=school.role==="admin";function line2({player_id,name,role}){let ids={school_id:school.id,player_id},isMe=player_id===me?.id;async function changeRole(keep_cards){let body={role:role==="admin"?"teacher":"admin",keep_cards};await api.patch("/schools/{school_id}/staff/{player_id}",{...ids,body}),await Promise.all([load.reload(),reload()])}async function remove(keep_cards){await api.delete("/schools/{school_id}/staff/{player_id}",{...ids,query:{keep_cards}}),isMe?go("/desk",{replace:!0}):await load.reload()}let leave=isMe?t("Leave the school"):t("Remove"),warning=t("{name} will no longer see this school. The classes stay.",{name}),keys=role==="admin"&&html`<${EndingKeys} ...${ids} />`,roleButton=role==="admin"?asking(t("Make teacher"),t("{name} will see only the classes that they teach.",{name}),changeRole,keys):html`<${ActionButton} class="quiet" action=${()=>changeRole()}>${t("Make school admin")}<//>`;return html`
      <li key=${player_id}>
        <p><strong>${name}</strong> <span class="badge">${roleName(role)}</span></p>
        ${isAdmin&&roleButton}
        ${(isAdmin||isMe)&&asking(leave,warning,remove,keys)}
      </li>`}function asking(title,warning,action,keys){return html`<${DialogButton} class="quiet" title=${title} draw=${close2=>html`
      <${Form} danger submit=${title}
        onSubmit=${values=>action("keep_cards"in values).then(close2)}>
        <p>${warning}</p>
        ${keys}
        <${Renewal} isAdmin=${isAdmin} />
      <//>`}>${title}<//>`}let roles=t("Teachers see their own classes. School admins see the whole school, and invite colleagues.");return html`
    <section class="panel stack">
      <p class="soft">${roles}</p>
      ${whenLoaded(load,([staff,classes])=>html`
          <${PrintAgain} classes=${classes} />
          <ul class="teacher-lines">${staff.map(line2)}</ul>`)}
    </section>
    ${isAdmin&&html`<${Invitations} schoolId=${school.id} />`}`});function EndingKeys({school_id,player_id}){return whenLoaded(useLoad(()=>everything("/schools/{school_id}/keys",{school_id})),keys=>{let names=keys.filter(({maker_id})=>maker_id===player_id).map(({name})=>name),text=t("These keys stop working, so have another school admin replace them first: {names}",{names:names.join(", ")});return names.length>0&&html`<p class="note teacher-warning list-wraps">${text}</p>`})}var inactive_exports={};__export(inactive_exports,{default:()=>inactive_default});var inactive_default=schoolPage("inactive",({school})=>{let what2=t("These pupils are in no live class, and cannot sign in. Open one to put them in a class, or erase them now.");return usePagedList({active:!1},query=>api.get("/schools/{school_id}/pupils",{school_id:school.id,query}),pupils=>pupils.length===0?html`<${Empty}><p>${t("Every pupil is in a class.")}</p><//>`:html`
          <section class="panel stack">
            <p class="soft">${what2}</p>
            <ul class="teacher-lines">
              ${pupils.map(pupil=>html`
                  <li key=${pupil.id}>
                    <a href="#/pupils/${pupil.id}">${pupilName(pupil)}</a>
                    <span>${pupil.purge_at&&t("To be erased on {date}",{date:showDate(pupil.purge_at)})}</span>
                  </li>`)}
            </ul>
          </section>`)});var links_exports={};__export(links_exports,{default:()=>links_default});var links_default=schoolPage("links",({school:{id:school_id}})=>{let load=useLoad(()=>everything("/schools/{school_id}/share-links",{school_id,query:WHOLE})),withdraw=t("Withdraw"),withdrawAll=t("Withdraw all the links"),warning=t("A withdrawn link stops working for good. The game and its replay stay in the school."),line2=({code,kind,ended_at,maker_name})=>html`
    <li key=${code}>
      <p>
        <a href="#/watch/${code}">${kindName(kind)} · ${showTime(ended_at)}</a>
        <br /><small>${t("Shared by {maker_name}",{maker_name})}</small>
      </p>
      <${ConfirmButton} class="quiet" title=${t("Withdraw the link")} warning=${warning} confirm=${withdraw}
        action=${()=>close2(code)}>${withdraw}<//>
    </li>`,close2=share_code=>api.delete("/schools/{school_id}/share-links/{share_code}",{school_id,share_code}).then(load.reload),closeAll=()=>api.delete("/schools/{school_id}/share-links",{school_id}).then(load.reload),what2=t("Anyone with one of these links can watch the game, with aliases for names. A link ends when its maker leaves the school.");return whenLoaded(load,links=>links.length===0?html`<${Empty}><p>${t("No replay is shared.")}</p><//>`:html`
        <section class="panel stack">
          <p class="soft">${what2}</p>
          <ul class="teacher-lines">${links.map(line2)}</ul>
          <div>
            <${ConfirmButton} class="danger" title=${withdrawAll} warning=${warning} confirm=${withdraw}
              action=${closeAll}>${withdrawAll}<//>
          </div>
        </section>`)});var keys_exports={};__export(keys_exports,{default:()=>keys_default});var scopes=()=>({read:t("Read progress and games"),roster:t("Import class lists")}),keys_default=schoolPage("keys",({school:{id:school_id}})=>{let load=useLoad(()=>everything("/schools/{school_id}/keys",{school_id})),[made,setMade]=d(void 0);async function make(body,form){setMade(await api.post("/schools/{school_id}/keys",{school_id,body})),form.reset(),await load.reload()}async function end(key_id){await api.delete("/schools/{school_id}/keys/{key_id}",{school_id,key_id}),key_id===made?.id&&setMade(void 0),await load.reload()}function line2({id,name,scope,maker_name,last_used_at}){let used=last_used_at?t("Last used {date}",{date:showTime(last_used_at)}):t("Never used"),title=t("End the key “{name}”",{name});return html`
      <li key=${id}>
        <p><b><bdi>${name}</bdi></b><br /><small>${[scopes()[scope]??scope,maker_name,used].join(" · ")}</small></p>
        <${ConfirmButton} class="quiet" title=${title} aria-label=${title} confirm=${t("End the key")}
          warning=${t("The program that uses this key stops working at once.")} action=${()=>end(id)}>
          ${t("End the key")}
        <//>
      </li>`}let select=({currentTarget})=>currentTarget.select(),what2=t("A key lets a program, such as a dashboard or a nightly import, do one job in this school. It ends when its maker stops being a school admin, or resets their password.");return html`
    <section class="panel stack">
      <p class="soft">${what2}</p>
      <${Form} submit=${t("Make a key")} onSubmit=${make}>
        <div class="teacher-fields">
          <${Field} label=${t("What it is for")} name="name" required maxlength="100" autocomplete="off" />
          <${Field} label=${t("What it may do")} name="scope" as="select">
            ${Object.entries(scopes()).map(([scope,name])=>html`<option value=${scope}>${name}</option>`)}
          <//>
        </div>
      <//>
      ${made&&html`<div class="teacher-invitation stack" role="status">
          <${Field} label=${t("The key “{name}”",{name:made.name})} name="key" readonly value=${made.key}
            hint=${t("Copy it now. It is not shown again.")} onFocus=${select} />
          <p>${t("The school’s id:")} <code>${school_id}</code></p>
        </div>`}
      ${whenLoaded(load,keys=>keys.length>0&&html`<ul class="teacher-lines">${keys.map(line2)}</ul>`)}
    </section>`});var log_exports={};__export(log_exports,{default:()=>log_default});var actions2=()=>({school_exported:t("School’s data exported"),school_report_exported:t("School’s progress downloaded"),retention_changed:t("Retention time changed"),staff_joined:t("Joined the staff"),staff_role_changed:t("Role changed"),staff_removed:t("Removed from the staff"),roster_imported:t("Class list imported"),class_code_changed:t("Class code changed"),class_cards_renewed:t("Class’s cards renewed"),class_reopened:t("Picture sign-in reopened"),class_signed_out:t("Class signed out"),class_report_exported:t("Class’s progress downloaded"),class_letters_made:t("Letters for home made"),class_teachers_changed:t("Class’s teachers changed"),class_moved_up:t("Class moved up"),class_archived:t("Class archived"),class_restored:t("Class restored"),class_erased:t("Class deleted"),pupil_enrolled:t("Pupil put in a class"),pupil_withdrawn:t("Pupil taken out of a class"),pupil_exported:t("Pupil’s data exported"),pupil_erased:t("Pupil erased"),pupil_reset:t("Pupil given new pictures"),pupil_unlocked:t("Pupil unlocked"),pupil_linked:t("Parent linked"),pupil_unlinked:t("Parent’s link ended"),key_made:t("Key made"),key_ended:t("Key ended"),links_withdrawn:t("Shared replays withdrawn")});function what({action,actor_id,subject_id}){return action==="staff_removed"&&actor_id===subject_id?t("Left the staff"):actions2()[action]??action}var log_default=schoolPage("log",({school})=>{let classes=useLoad(()=>classesOf(school.id)).data??[],className=id=>classes.find(one=>one.id===id)?.name,erasedAccount=t("An erased account");function subject({action,subject_id:id,subject_name,class_id},entries){if(/^(staff|key)_/.test(action))return subject_name??erasedAccount;if(action==="links_withdrawn")return id===school.id?t("Every game"):html`<a href="#/games/${id}/replay">${t("See the game")}</a>`;if(!action.startsWith("pupil_"))return[className(class_id),className(id)].filter(Boolean).join(" → ");let link=!entries.some(entry=>entry.action==="pupil_erased"&&entry.subject_id===id)&&html`<a href="#/pupils/${id}">${t("See the pupil")}</a>`;return html`${link}${link&&className(class_id)&&" · "}${className(class_id)}`}function actor({actor_id,actor_name:name,by_key}){return by_key?t("The key “{name}”",{name}):name??(actor_id?erasedAccount:t("The server"))}let headings=[t("When"),t("What"),tc("what an entry concerns","About"),tc("who did it","By")],none2=t("Exports, erasures, enrolments and resets will be listed here.");return usePagedList({},query=>api.get("/schools/{school_id}/audit-log",{school_id:school.id,query}),entries=>entries.length===0?html`<${Empty}><p>${none2}</p><//>`:html`
          <div class="panel scrolls" tabindex="0" role="region" aria-label=${t("Audit log")}>
            <table class="teacher-table">
              <thead><tr>${headings.map(heading=>html`<th>${heading}</th>`)}</tr></thead>
              <tbody>
                ${entries.map(entry=>html`
                    <tr key=${entry.id}>
                      <td class="soft">${showTime(entry.at)}</td>
                      <td>${what(entry)}</td>
                      <td>${subject(entry,entries)}</td>
                      <td>${actor(entry)}</td>
                    </tr>`)}
              </tbody>
            </table>
          </div>`)});var settings_exports={};__export(settings_exports,{default:()=>settings_default});var settings_default=schoolPage("settings",({school,reload})=>{let school_id=school.id;async function save({name,time_zone,retention_days}){let body=changes(school,{name,time_zone,retention_days:Number(retention_days)});await api.patch("/schools/{school_id}",{school_id,body}),await reload()}let erase=()=>api.delete("/schools/{school_id}",{school_id}).then(()=>go("/desk",{replace:!0})),retention=t("Inactive pupils and archived classes are erased after this long. If you shorten it, nothing is erased for 30 days, and it then applies to those already waiting too."),warning=t("Erasing the school removes every class, pupil and answer for good. Staff keep their accounts.");return html`
    <div class="teacher-columns even">
      <section class="panel">
        <${SavingForm} save=${save}>
          <${NameField} label=${t("School’s name")} defaultValue=${school.name} />
          <${TimeZoneField} initial=${school.time_zone} />
          <${Field} label=${t("Retention, in days")} name="retention_days" type="number"
            min="1" max="3650" required hint=${retention} defaultValue=${school.retention_days} />
          ${school.grace_until&&html`<p class="note">${t("Nothing is erased before {date}.",{date:showDate(school.grace_until)})}</p>`}
        <//>
      </section>
      <section class="panel">
        <ul class="teacher-lines">
          <li>
            <p>${t("Everything stored about the school and its pupils, in one file.")}</p>
            <${ActionButton} action=${()=>download("/schools/{school_id}/export",{school_id})}>
              <${Icon} name="download" />${t("Export")}
            <//>
          </li>
          <li>
            <p>${warning}</p>
            <${EraseButton} title=${t("Erase school")} warning=${warning} name=${school.name}
              action=${erase} />
          </li>
        </ul>
      </section>
    </div>`});var class_exports={};__export(class_exports,{default:()=>class_default});function ClassFacts({facts,showWrong}){function cell(fact){let{attempts=0,correct=0}=facts.find(each=>each.fact===fact)??{},missed=attempts&&1-correct/attempts;return html`
      <button type="button" class="progress-cell progress-missed" style=${{"--missed":missed}} disabled=${!missed}
        onClick=${()=>showWrong(fact)}>
        <span aria-hidden="true">${fact}</span><b aria-hidden="true">${percent(correct,attempts)}</b>
        <small class="unseen">${fact}, ${rightOf({attempts,correct})}</small>
      </button>`}return html`
    <section class="panel stack no-print">
      <h2 id="progress-class-facts">${t("The class, fact by fact")}</h2>
      <${FactsBox}>
        <${GridTable} aria-labelledby="progress-class-facts" cell=${cell} />
      <//>
      <small>
        ${t("The share of answers that were right. Choose a fact to see who missed it, and what they said.")}
      </small>
    </section>`}function AssignGroup({classId,group,pupils,assignments,onSet}){let without=lacking(group,assignments);async function assign(){let pupil_ids=lacking(group,await assignmentsOf(classId)),body={...group.assignment,pupil_ids};pupil_ids.length&&await api.post("/classes/{class_id}/assignments",{class_id:classId,body}),await onSet()}function label(){let{games}=group.assignment;if(without.length>=pupils.length)return tn("Set {count} practice","Set {count} practices",games);let whom=without.length===1?pupils.find(({id})=>id===without[0])?.label:tn("{count} other","{count} others",without.length);return tn("Set {count} practice for {whom}","Set {count} practices for {whom}",games,{whom})}return html`
    <div class="progress-assign no-print">
      ${without.length>0&&html`<${ActionButton} class="primary" action=${assign}><${Icon} name="plus" />${label()}<//>`}
      <p role="status">
        ${without.length===0&&html`
            <b><${Icon} name="check" /> ${tc("state of an assignment","Set")}</b>${" "}
            <a href="#/classes/${classId}/assignments">${t("See who has done it")}</a>`}
      </p>
    </div>`}function lacking(group,assignments){let busy=assignments.filter(one=>one.kind==="practice"&&one.family===group.assignment.family&&!one.past_due).flatMap(({pupils})=>pupils.filter(({done})=>!done).map(({pupil_id})=>pupil_id));return group.pupil_ids.filter(id=>!busy.includes(id))}var EVERY_FACT="all",[PAGE_SIZE,CLASS_PAGE_SIZE,EACH_IN_CLASS]=[10,200,3];function useWrongAnswers(query,asOf,classId){let[{wrong,pupil},setShown]=d(Object.fromEntries(query));function change(next){setShown(next),noteInAddress(asOf.day?{...next,as_of:asOf.day}:next)}return{show:(topic,pupilId)=>change(pupilId?{wrong:topic,pupil:pupilId}:{wrong:topic}),draw(pupils){if(!wrong)return null;let one=pupils.length===1?pupils[0]:pupils.find(({id})=>id===pupil),{name,filter}=topicOf(wrong),wanted={...filter,correct:!1,as_of:asOf.day},title=[t("Wrong answers"),one&&pupilName(one),name];return html`
        <${Dialog} key="${wrong} ${pupil}" title=${title.filter(Boolean).join(" · ")} class="progress-dialog"
          onClose=${()=>change({})}>
          ${one?html`<${OfPupil} classId=${classId} pupilId=${one.id} wanted=${wanted} />`:html`<${OfClass} classId=${classId} pupils=${pupils} wanted=${wanted}
                  onMore=${id=>change({wrong,pupil:id})} />`}
        <//>`}}}function topicOf(topic){let family=FAMILIES.find(name=>name===topic);return family?{name:familyName(family),filter:{family}}:/^\d+(\+\d+)+$/.test(topic)?{name:sum(topic),filter:{fact:topic}}:{}}function OfPupil({classId,pupilId,wanted}){return usePagedList({...wanted,limit:PAGE_SIZE},query=>classId?api.get("/classes/{class_id}/progress/answers",{class_id:classId,query:{...query,pupil_id:pupilId}}):api.get("/pupils/{pupil_id}/progress/answers",{pupil_id:pupilId,query}),answers=>answers.length?list(answers):none())}function OfClass({classId,pupils,wanted,onMore}){let section=(pupil,answers)=>answers.length>0&&html`
      <section key=${pupil.id} aria-label=${pupilName(pupil)}>
        <div class="row apart">
          <h3>${pupilName(pupil)}</h3>
          ${answers.length>EACH_IN_CLASS&&html`<button type="button" class="quiet" onClick=${()=>onMore(pupil.id)}>${t("Show more")}</button>`}
        </div>
        ${list(answers.slice(0,EACH_IN_CLASS))}
      </section>`;return usePagedList({...wanted,limit:CLASS_PAGE_SIZE},query=>api.get("/classes/{class_id}/progress/answers",{class_id:classId,query}),answers=>answers.length?pupils.map(pupil=>section(pupil,answers.filter(({pupil_id})=>pupil_id===pupil.id))):none())}function none(){return html`<p class="note"><${Icon} name="check" />${t("No wrong answers.")}</p>`}function list(answers){return html`<ul class="progress-lines">${answers.map(line)}</ul>`}function line(answer){let{game_id,frame,can_replay,elapsed_ms,answered_at}=answer,about=[showTime(answered_at),setting(answer),elapsed_ms!==void 0&&seconds(elapsed_ms)],moment=new URLSearchParams({frame:String(frame??0),back:location.hash.slice(1)}),replay=can_replay?html`<a class="button" href="#/games/${game_id}/replay?${moment}"><${Icon} name="play" />${t("Replay")}</a>`:html`<small>${t("No replay yet")}</small>`;return html`
    <li>
      <div><b>${said(answer)}</b> <small>${about.filter(Boolean).join(" · ")}</small></div>
      ${game_id&&replay}
    </li>`}function setting({offline:offline2,practice_id}){return offline2?t("offline"):practice_id?t("in a practice"):t("in a game")}function needName(need){return"family"in need?familyName(need.family):{weak_overall:tc("on a pupil's card","Weak in many families"),guessing:t("Guessing"),reversed_digits:t("Reversed digits")}[need.reason]??need.reason}function WrongAnswersButton({need,who,showWrong}){let label=tc("on a pupil's card","Wrong answers");return html`
    <button type="button" class="progress-small no-print" aria-label="${label}, ${who??needName(need)}"
      onClick=${()=>showWrong("family"in need?need.family:EVERY_FACT)}>${label}</button>`}function Needs({progress,showWrong}){let needs=[...progress.concerns,...progress.help];return needs.length?html`
    <section class="progress-group" aria-labelledby="progress-needs">
      <h2 id="progress-needs">${tc("on a pupil's card","Needs help with")}</h2>
      <ul class="progress-lines">
        ${needs.map(need=>html`
            <li>
              <${Swatch} state="struggling" />
              <div><b>${needName(need)}</b> <p>${need.detail}</p></div>
              <${WrongAnswersButton} need=${need} showWrong=${showWrong} />
            </li>`)}
      </ul>
    </section>`:null}function Groups({report,asOf,archived:archived2,showWrong}){let assignments=useLoad(()=>assignmentsOf(report.class_id)),entries=[...report.concerns,...report.help],ungrouped=entries.filter(entry=>!report.groups.some(group=>covers(group,entry))),mayAssign=!archived2&&!asOf.isPast(report.time_zone),line2=(entry,named)=>html`
    <li>
      <div>
        <a href=${asOf.link(`/pupils/${entry.pupil_id}/progress`,"family"in entry?{family:entry.family}:{})}>
          ${pupilName(entry)}
        </a>
        <small>${named&&`${needName(entry)} · `}${evidence(entry)}</small>
      </div>
      <${WrongAnswersButton} need=${entry} who=${pupilName(entry)}
        showWrong=${topic=>showWrong(topic,entry.pupil_id)} />
    </li>`;function card(group){let own=entries.filter(entry=>covers(group,entry)),pupils=report.pupils.filter(({id})=>group.pupil_ids.includes(id)),others=pupils.filter(({id})=>!own.some(({pupil_id})=>pupil_id===id));return html`
      <article key="${group.reason} ${group.family}" class="progress-group" data-reason=${group.reason} aria-label=${group.title}>
        <h3>${group.title}</h3>
        ${!group.family&&html`<p class="soft">${group.detail}</p>`}
        ${own.length>0&&html`<ul class="progress-lines">${own.map(entry=>line2(entry))}</ul>`}
        ${others.length>0&&html`<p>${others.map(pupilName).join(", ")}</p>`}
        ${mayAssign&&assignments.data&&html`<${AssignGroup} classId=${report.class_id} group=${group} pupils=${pupils}
            assignments=${assignments.data} onSet=${assignments.reload} />`}
      </article>`}let nobody=t("Nobody stands out so far."),further=t("Further needs");return html`
    <section class="stack" aria-labelledby="progress-help">
      <h2 id="progress-help">${t("Who needs what")}</h2>
      <${ProblemNote} problem=${assignments.problem} retry=${assignments.reload} />
      ${report.attempts>0&&!entries.length&&html`<p class="note"><${Icon} name="check" />${nobody}</p>`}
      <div class="progress-groups">
        ${report.groups.map(card)}
        ${ungrouped.length>0&&html`
            <article class="progress-group" aria-label=${further}>
              <h3>${further}</h3>
              <ul class="progress-lines">${ungrouped.map(entry=>line2(entry,!0))}</ul>
            </article>`}
      </div>
    </section>`}function covers(group,entry){return("family"in entry?entry.family===group.family:entry.reason===group.reason)&&group.pupil_ids.includes(entry.pupil_id)}function evidence(entry){if(!("family"in entry)){let facts=entry.facts.slice(0,3).join(", ");return entry.reason==="weak_overall"?t("Begin with {facts}",{facts}):entry.detail}let{wrong,attempts,reason}=entry;return reason==="off_by_one"?tn("{count} of the last {attempts} wrong, mostly by one","{count} of the last {attempts} wrong, mostly by one",wrong,{attempts}):tn("{count} of the last {attempts} wrong","{count} of the last {attempts} wrong",wrong,{attempts})}function HeatMap({report,asOf,showWrong}){return useBodyClass("with-heat-map"),html`
    <section class="panel stack progress-class">
      <div class="row apart">
        <h2>${t("Pupils by families")}</h2>
        <${Legend} reader="teacher" />
      </div>
      <table class="progress-map">
        <thead>
          <tr>
            <th scope="col">${t("Pupil")}</th>
            ${report.families.map(({family})=>html`<th scope="col"><span>${familyName(family)}</span></th>`)}
            <th scope="col" class="progress-known">${t("Facts known")}</th>
          </tr>
        </thead>
        <tbody>
          ${report.pupils.map(pupil=>html`
              <tr key=${pupil.id}>
                <th scope="row"><a href=${asOf.link(`/pupils/${pupil.id}/progress`)}>${pupilName(pupil)}</a></th>
                ${pupil.families.map(cell=>html`<${Cell} cell=${cell} onOpen=${()=>showWrong(cell.family,pupil.id)} />`)}
                <td class="progress-known">
                  <div><b>${known(pupil.states)||"–"}</b><${StateBar} counts=${pupil.states} /></div>
                </td>
              </tr>`)}
          <tr class="progress-everyone">
            <th scope="row">${t("Whole class")}</th>
            ${report.families.map(({correct,attempts})=>html`<td>${percent(correct,attempts)}</td>`)}
            <td class="progress-known" />
          </tr>
        </tbody>
      </table>
      <small>
        ${t("Figures are right answers out of all answers; choose a cell to see the wrong ones. A pale, dashed cell with a ? is provisional: there are too few answers to be sure.")}
      </small>
    </section>`}function Cell({cell,onOpen}){let{family,state,correct,attempts,provisional}=cell,label=[stateName(state,"teacher"),provisional&&t("provisional"),attempts&&rightOf(cell)].filter(Boolean).join(", "),look={class:`progress-heat progress-${state}`,"data-provisional":!!provisional,title:label},content=html`
    <${StateSymbol} state=${state} />${attempts>0&&html`<span aria-hidden="true">${correct}/${attempts}</span>`}
    <small class="unseen">${label}</small>`;return html`
    <td data-family=${family} data-state=${state}>
      ${correct<attempts?html`<button type="button" ...${look} onClick=${onOpen}>${content}</button>`:html`<span ...${look}>${content}</span>`}
    </td>`}var CHARTED_WEEKS=8,[WIDTH,FLOOR,TALLEST]=[400,150,128];function Trend({weeks}){if(!weeks.length)return null;let headings=[t("Answers"),tc("share of answers","Right"),t("Games"),t("Minutes")];return html`
    <section class="panel stack progress-trend">
      <h2>${t("Week by week")}</h2>
      <ul class="progress-legend">
        <li><span class="progress-swatch progress-fluent" />${tc("title of a chart","Right answers")}</li>
        <li><span class="progress-swatch progress-asked" />${t("Wrong answers")}</li>
      </ul>
      <${Chart} weeks=${weeks.slice(-CHARTED_WEEKS)} />
      <details class="no-print">
        <summary>${t("Show the figures")}</summary>
        <table>
          <thead>
            <tr>${[t("Week of"),...headings].map(name=>html`<th scope="col">${name}</th>`)}</tr>
          </thead>
          <tbody>
            ${weeks.map(week=>html`
                <tr>
                  <th scope="row">${showDate(week.start)}</th>
                  ${[week.answers,week.correct,week.games,Math.round(week.minutes)].map(n=>html`<td>${n}</td>`)}
                </tr>`)}
          </tbody>
        </table>
      </details>
    </section>`}function Chart({weeks}){let scale=TALLEST/Math.max(1,...weeks.map(week=>week.answers)),slot=WIDTH/weeks.length,width=Math.min(44,slot-14),bar=(look,answers)=>html`<rect class=${look} x=${-width/2} y=${FLOOR-answers*scale} width=${width} height=${answers*scale} />`,label=t("Answers in each of the latest weeks, with the share that was right");return html`
    <svg class="progress-chart" viewBox="0 0 ${WIDTH} ${FLOOR+22}" role="img" aria-label=${label}>
      ${weeks.map((week,place)=>html`
          <g transform="translate(${(place+.5)*slot})">
            ${bar("progress-asked",week.answers)}${bar("progress-fluent",week.correct)}
            <text class="progress-share" y=${FLOOR-week.answers*scale-6}>${percent(week.correct,week.answers)}</text>
            <text y=${FLOOR+16}>${shortDate(week.start)}</text>
          </g>`)}
      <path d="M0 ${FLOOR}H${WIDTH}" />
    </svg>`}function shortDate(day){return new Date(`${day}T12:00`).toLocaleDateString(language.get(),{day:"numeric",month:"short"})}var class_default=classPage("progress",Report);function Report({schoolClass:room,query}){let asOf=useAsOf(query),wrong=useWrongAnswers(query,asOf,room.id),class_id=room.id,load=useWordedLoad(()=>api.get("/classes/{class_id}/progress",{class_id,query:{as_of:asOf.day}}),[asOf.day]),save=format=>download("/classes/{class_id}/progress",{class_id,query:{as_of:asOf.day,format}});return html`
    <div class="row apart">
      <${AsOfField} asOf=${asOf} shown=${load.data?.as_of} />
      <div class="row no-print">
        <${Downloads} save=${save} />
        <${PrintButton} />
      </div>
    </div>
    ${whenLoaded(load,report=>{if(!report.pupils.length)return html`<${NoPupils} classId=${class_id} />`;let isPast=asOf.isPast(report.time_zone),shared={report,asOf,showWrong:wrong.show},weeks=report.weeks.map(week=>({...week,games:week.games_played,minutes:week.minutes_played}));return html`
        ${!report.attempts&&html`<${HowToBegin} classId=${class_id} isPast=${isPast} />`}
        <${Groups} ...${shared} archived=${room.archived} />
        <${Reached} report=${report} mayChange=${!isPast&&!room.archived} reload=${load.reload} />
        <${HeatMap} ...${shared} />
        <${Growth} report=${report} />
        <div class="progress-pair">
          ${report.attempts>0&&html`<${ClassFacts} facts=${report.facts} showWrong=${wrong.show} />`}
          <${Trend} weeks=${weeks} />
        </div>
        ${wrong.draw(report.pupils)}`})}`}function Reached({report,mayChange,reload}){return report.reached.map(({totals_up_to:target,next_totals_up_to:next,pupil_ids})=>{let title=t("Reached totals up to {target}",{target});async function moveOn(){for(let pupil_id of pupil_ids){let body={totals_up_to:next};await api.patch("/pupils/{pupil_id}",{pupil_id,body})}await reload()}return html`
      <section key=${target} class="progress-group" aria-label=${title}>
        <h2>${title}</h2>
        <ul class="progress-lines">
          ${report.pupils.filter(({id})=>pupil_ids.includes(id)).map(pupil=>html`
                <li>
                  <div><a href="#/pupils/${pupil.id}/progress">${pupilName(pupil)}</a></div>
                  <a class="button progress-small no-print" href="#/pupils/${pupil.id}/certificates/${target}">
                    ${t("Certificate")}
                  </a>
                </li>`)}
        </ul>
        ${mayChange&&next&&html`<div class="progress-assign no-print">
            <${ActionButton} class="primary" action=${moveOn}>${t("Move them on to totals up to {next}",{next})}<//>
          </div>`}
      </section>`})}function HowToBegin({classId,isPast}){return isPast?html`<p class="note">${t("No answers by this day.")}</p>`:html`
    <section class="panel stack">
      <h2>${t("No answers yet: how to begin")}</h2>
      <ol class="progress-begin">
        <li>
          <a href="#/classes/${classId}/cards">${t("Hand out the sign-in cards.")}</a>
        </li>
        <li>
          ${t("Set the class a practice. Each pupil’s first is a placement, and takes about five minutes.")}
        </li>
        <li>
          ${t("After a second one, this page groups the pupils by what they need. Games with calls count too.")}
        </li>
      </ol>
    </section>`}var pupil_exports={};__export(pupil_exports,{default:()=>pupil_default});function PupilGames2({pupilId,asOf}){let back=asOf.link(`/pupils/${pupilId}/progress`).slice(1),list2=usePagedList({limit:5,as_of:asOf.day},query=>api.get("/pupils/{pupil_id}/games",{pupil_id:pupilId,query}),games=>games.length?html`<ul class="progress-lines">${games.map(game=>html`<${Game} ...${{game,pupilId,back}} />`)}</ul>`:html`<p class="soft">${t("No games yet.")}</p>`);return html`
    <section class="panel stack no-print" aria-labelledby="progress-games">
      <h2 id="progress-games">${t("Latest games")}</h2>
      ${list2}
    </section>`}function Game({game,pupilId,back}){let own=game.seats.find(seat=>seat.player_id===pupilId),others=game.seats.filter(seat=>seat!==own&&seat.name).map(seat=>seat.name),won=own&&winnersOf(game).includes(own.seat);return html`
    <li>
      <div>
        <b>${kindName(game.kind)}</b> ${won&&html`<span class="badge">${t("Won")}</span>`}
        <small>
          ${showTime(game.started_at??game.created_at)}
          ${others.length>0&&` · ${t("with {names}",{names:others.join(", ")})}`}
        </small>
      </div>
      <${GameLink} game=${game} back=${back} />
    </li>`}function Knowledge({progress,reader,family:first,showWrong}){let[chosen,setChosen]=d(first),highlight=progress.families.find(({family})=>family===chosen)?.facts,panel=A(null);function choose(family){setChosen(family===chosen?void 0:family),family!==chosen&&panel.current?.querySelector("table")?.scrollIntoView({block:"nearest"})}function pressed({target}){let label=target.closest("[data-fact]")?.getAttribute("data-fact"),fact=progress.facts.find(each=>each.fact===label);fact&&fact.correct<fact.attempts&&showWrong?.(fact.fact)}return html`
    <div class="progress-knowledge" data-reader=${reader}>
      <section ref=${panel} class="panel stack" onClick=${pressed}>
        <h2>${reader==="child"?t("My sums"):t("Fact grid")}</h2>
        <${Legend} reader=${reader} counts=${reader==="child"?void 0:progress.states} />
        <${FactGrid} facts=${progress.facts} reader=${reader} highlight=${highlight} />
        ${reader==="teacher"&&html`<small>${meaning(progress.fast_seconds)}</small>`}
      </section>
      <section class="panel stack">
        <h2>${t("Families")}</h2>
        ${reader!=="child"&&html`<small class="no-print">
            ${t("Choose one to pick it out in the grid.")}
          </small>`}
        <div class="progress-families">
          ${progress.families.map(each=>html`
              <button type="button" aria-pressed=${each.family===chosen} onClick=${()=>choose(each.family)}>
                <${Swatch} state=${each.state} /><b>${familyName(each.family)}</b>
                <small>${standing(each,reader)}</small>
                <${StateBar} counts=${each.states} />
              </button>`)}
        </div>
      </section>
    </div>`}function standing(family,reader){let parts=[family.example_fact,stateName(family.state,reader)];return reader!=="child"&&family.provisional&&parts.push(t("provisional")),reader!=="child"&&family.attempts&&parts.push(rightOf(family)),parts.join(" · ")}function meaning(fast){return`${fast?t("Fluent is reliably right within {fast} s.",{fast}):t("Fluent is reliably right, at any speed.")} ${t("Press a fact that was missed to see what was said.")}`}function howItFills(){return t("No answers yet. A practice takes five minutes, and games ask for totals too: each answer fills in the grid.")}function PupilPractices({pupilId,progress:{as_of,time_zone}}){let inTime=moment=>new Date(moment).toLocaleDateString("sv",{timeZone:time_zone})<=as_of;async function fetchPage(query){for(;;){let{results,next}=await api.get("/practices",{query}),begun=results.filter(({created_at})=>inTime(created_at));if(begun.length||!next)return{results:begun,next};query=queryOf(next)}}let list2=usePagedList({player_id:pupilId,limit:5},fetchPage,practices=>practices.length?practices.map(practice=>html`<${Practice} key=${practice.id} practice=${practice} inTime=${inTime} />`):html`<p class="soft">${t("No practices yet.")}</p>`);return html`
    <section class="panel stack no-print" aria-labelledby="progress-practices">
      <h2 id="progress-practices">${t("Latest practices")}</h2>
      ${list2}
    </section>`}function Practice({practice,inTime}){let{purpose,family,created_at,finished_at}=practice,answers=practice.answers.filter(({answered_at})=>inTime(answered_at)),score=rightOf({attempts:answers.length,correct:answers.filter(({correct})=>correct).length}),name=purpose==="placement"?t("Placement"):kindName("practice"),unfinished=!(finished_at&&inTime(finished_at))&&t("not finished");return html`
    <details class="progress-practice">
      <summary>
        <b>${[name,family&&familyName(family),score].filter(Boolean).join(" · ")}</b>${" "}
        <small>${[showTime(created_at),unfinished].filter(Boolean).join(" · ")}</small>
      </summary>
      <ol>${answers.map(chip)}</ol>
    </details>`}function chip(answer){if(answer.correct)return html`<li class="progress-secure"><${Icon} name="check" />${answer.card} = ${answer.total}</li>`;let miss=said(answer),text=answer.right_with_help?t("{miss}, then right with the hint",{miss}):miss;return html`<li class="progress-struggling"><${Icon} name="close" />${text}</li>`}var pupil_default=staffOnly(Report2);function Report2({params:{id:pupil_id},query}){let asOf=useAsOf(query),wrong=useWrongAnswers(query,asOf),{data:pupil,problem,reload}=useLoad(()=>api.get("/pupils/{pupil_id}",{pupil_id})),load=useWordedLoad(()=>api.get("/pupils/{pupil_id}/progress",{pupil_id,query:{as_of:asOf.day}}),[asOf.day]),classId=pupil?.class_ids.at(-1),back=classId?asOf.link(`/classes/${classId}/progress`).slice(1):"/desk",title=pupil?pupilName(pupil):t("Progress");if(problem?.code==="not_found")return html`<${NotYourPupil} back="/desk" />`;if(problem)return html`<${Page} title=${title} back="/desk"><${ProblemNote} problem=${problem} retry=${reload} /><//>`;let actions3=html`
    <a class="button" href="#/pupils/${pupil_id}"><${Icon} name="person" />${tc("page about a pupil","Record")}</a>
    <a class="button primary" href=${asOf.link(`/pupils/${pupil_id}/report`)}>
      <${Icon} name="print" />${t("Page for parents")}
    </a>`;return html`
    <${Page} title=${title} back=${back} width="wide" actions=${actions3}>
      <div class="row apart">
        <${AsOfField} asOf=${asOf} shown=${load.data?.as_of} />
        ${!!load.data?.attempts&&html`<${Figures} progress=${load.data} />`}
      </div>
      ${whenLoaded(load,progress=>html`
          ${!progress.attempts&&html`<p class="note">${howItFills()}</p>`}
          <${Needs} progress=${progress} showWrong=${wrong.show} />
          <${Knowledge} progress=${progress} reader="teacher" family=${query.get("family")} showWrong=${wrong.show} />
          <div class="progress-pair">
            <${PupilPractices} pupilId=${pupil_id} progress=${progress} />
            <div class="stack">
              <${Trend} weeks=${progress.weeks} />
              <${PupilGames2} pupilId=${pupil_id} asOf=${asOf} />
            </div>
          </div>
          <${Album} progress=${progress} certificates="/pupils/${pupil_id}/certificates" />
          ${pupil&&wrong.draw([pupil])}`)}
    <//>`}var report_exports={};__export(report_exports,{default:()=>report_default});function HomeSheet({progress}){useBodyClass("with-home-sheet");let{attempts,concerns,help,tips}=progress,gaps=familyList(progress.families.filter(({family})=>help.some(need=>need.family===family)));return html`
    <div class="home-sheet">
      <p class="home-paper soft">Addi Cat's · ${t("Learning to add")} · ${showDate(progress.as_of)}</p>
      ${concerns.map(({detail})=>html`<p class="note home-concern"><${Icon} name="bulb" />${detail}</p>`)}
      <section class="panel home-known">
        <div>
          <h2><${Icon} name="star" />${t("What your child knows")}</h2>
          ${whatIsKnown(progress).map(sentence=>html`<p>${sentence}</p>`)}
          ${gaps&&html`<p>${t("Needs more practice: {gaps}.",{gaps})}</p>`}
          ${attempts>0&&html`<div class="home-paper"><${Legend} reader="parent" /></div>`}
        </div>
        ${attempts>0&&html`<div class="home-paper"><${PrintedGrid} facts=${progress.facts} /></div>`}
      </section>
      ${tips.length>0&&html`
          <section class="panel">
            <h2><${Icon} name="again" />${t("To practise next, and how")}</h2>
            <ul class="home-tips">${tips.map(tip=>html`<${Tip} ...${tip} />`)}</ul>
          </section>`}
      <section class="panel">
        <h2><${Icon} name="cards" />${t("Try this at home")}</h2>
        <${CardGame} facts=${progress.home_game} />
      </section>
    </div>`}function Tip({fact,hint:{detail,steps}}){return html`
    <li>
      <h3>${sum(fact)}</h3>
      ${steps.length>0&&html`<${TenFrames} steps=${steps} step=${steps.length-1} />`}
      <p>${t("Say: “{detail}”",{detail})}</p>
    </li>`}function whatIsKnown({attempts,correct,states,families,help,target}){if(!attempts)return[t("It is too early to say. A first Practice, from the home page, takes about five minutes and finds where to begin.")];let strong=familyList(families.filter(({family,state})=>["secure","fluent"].includes(state)&&!help.some(need=>need.family===family))),sentences=[known(states)>0&&tn("Knows {count} addition, {fluent} of them by heart.","Knows {count} additions, {fluent} of them by heart.",known(states),{fluent:states.fluent}),target.known>0&&t("Learning totals up to {totals_up_to}: {known} of {facts} known.",{...target}),correct>0&&tn("{count} right answer so far.","{count} right answers so far.",correct),strong&&t("Doing well with: {strong}.",{strong})].filter(Boolean);return sentences.length>0?sentences:[t("The adventure is just beginning.")]}function familyList(families){return families.map(({family,example_fact})=>t("{family} (like {fact})",{family:familyName(family),fact:example_fact})).join(", ")}function CardGame({facts}){return html`
    <p>
      ${t("Play Memory with these ten cards. Take them from the box, or write them on slips of paper.")}
    </p>
    <ul class="home-pairs">
      ${facts.map(fact=>html`<li><span>${fact}</span> <span>${totalOf(fact)}</span></li>`)}
    </ul>
    <p>
      ${t("Spread them face down, and take turns to turn two over. Say each addition’s total aloud before turning another card. If the two make the same, keep them and go again. Five minutes is plenty: stop while it is still fun.")}
    </p>`}var report_default=staffOnly(Sheet);function Sheet({params:{id:pupil_id},query}){useBodyClass("with-report");let asOf=useAsOf(query),load=useWordedLoad(()=>Promise.all([api.get("/pupils/{pupil_id}",{pupil_id}),api.get("/pupils/{pupil_id}/progress",{pupil_id,query:{as_of:asOf.day}})]));return html`
    <${Page} title=${t("Page for parents")}
      back=${asOf.link(`/pupils/${pupil_id}/progress`).slice(1)}
      actions=${load.data&&html`<${PrintButton} class="primary" />`}>
      ${whenLoaded(load,([pupil,progress])=>html`
          <article class="progress-report">
            <h2>${pupilName(pupil)}</h2>
            <${HomeSheet} progress=${progress} />
          </article>`)}
    <//>`}var child_exports={};__export(child_exports,{default:()=>child_default,learnersAddress:()=>learnersAddress,loadLearner:()=>loadLearner});var child_default=staffOnly(Report3);function loadLearner({pupil_id,child_id,linked_id}){if(pupil_id){let name2=api.get("/pupils/{pupil_id}",{pupil_id}).then(pupilName);return Promise.all([name2,api.get("/pupils/{pupil_id}/progress",{pupil_id})])}if(child_id){let name2=api.get("/me/children/{child_id}",{child_id}).then(playerName);return Promise.all([name2,api.get("/me/children/{child_id}/progress",{child_id})])}let name=everything("/me/pupils").then(all=>all.find(({id})=>id===linked_id)?.first_name??"");return Promise.all([name,api.get("/me/pupils/{pupil_id}/progress",{pupil_id:linked_id})])}function learnersAddress(){return location.hash.slice(1).split("/").slice(0,3).join("/")}function Report3({params}){let load=useWordedLoad(()=>loadLearner(params));return html`
    <${Page} title=${load.data?.[0]??t("Progress")} back="/account" width="wide"
      actions=${load.data&&html`<${PrintButton} />`}>
      ${whenLoaded(load,([,progress])=>html`
          <div class="row apart no-print">
            ${progress.attempts?html`<${Figures} progress=${progress} /><${RunOfDays} progress=${progress} />`:html`<p class="note">${howItFills()}</p>`}
          </div>
          <${HomeSheet} progress=${progress} />
          <div class="stack no-print">
            <${Knowledge} progress=${progress} reader="parent" />
            <${Album} progress=${progress} certificates="${learnersAddress()}/certificates" />
            <${Trend} weeks=${progress.weeks} />
          </div>`)}
    <//>`}var certificate_exports={};__export(certificate_exports,{default:()=>certificate_default});var certificate_default=staffOnly(Sheet2);function Sheet2({params:{target,...learner}}){useBodyClass("with-report");let load=useLoad(async()=>{let[name,{awards,time_zone}]=await loadLearner(learner);return{name,timeZone:time_zone,award:awards.find(({code})=>code===`target_${target}`)}});return html`
    <${Page} title=${t("Certificate")} back="${learnersAddress()}/progress"
      actions=${load.data?.award&&html`<${PrintButton} class="primary" />`}>
      ${whenLoaded(load,({name,timeZone,award})=>award?html`
            <article class="album-certificate">
              <p>Addi Cat's · ${t("Certificate")}</p>
              <${Cat} code=${award.code} />
              <h2><bdi>${name}</bdi></h2>
              <p>${t("knows every addition with a total up to {target}.",{target})}</p>
              <p>${new Date(award.earned_at).toLocaleDateString(language.get(),{dateStyle:"long",timeZone})}</p>
              <small>${t("Signature")}</small>
            </article>`:html`<p class="note">${t("This target has not been reached yet.")}</p>`)}
    <//>`}var own_exports={};__export(own_exports,{default:()=>OwnProgress});function OwnProgress({query}){let here=sessions.useValue(),me=here.find(({player})=>player.id===query.get("player"))??here.at(0);return h(()=>{me||go("/",{replace:!0})},[me]),me&&html`<${Grid} as=${me} shared=${here.length>1} />`}function Grid({as,shared}){let load=useLoad(()=>api.get("/me/progress",{as})),title=shared?labelFor(t("Progress"),[as]):t("My progress");return html`
    <${Page} title=${title} back="/" width="wide">
      ${whenLoaded(load,progress=>html`
          <div class="panel progress-cheer">
            <img src=${cat_default} alt="" width="88" height="80" />
            <p>${cheer(progress)}</p>
            <${RunOfDays} progress=${progress} />
            <a class="button primary big" href=${practiceLink(as)}><${Icon} name="play" />${t("Practise")}</a>
          </div>
          <${Album} progress=${progress} />
          <${Knowledge} progress=${progress} reader="child" />`)}
    <//>`}function cheer({states,correct}){let sums=known(states);return sums?tn("You know {count} sum!","You know {count} sums!",sums):correct?tn("{count} right answer already!","{count} right answers already!",correct):t("Practise and play to fill your grid!")}var sign_in_exports={};__export(sign_in_exports,{WhoPlayed:()=>WhoPlayed,default:()=>SignInPage});function SignInWithProvider({next,signingUp}){let{data,problem,reload}=useServer(),providers=data?.providers??[];return providers.length===0?html`<${ProblemNote} problem=${problem} retry=${reload} />`:html`
    ${providers.map(provider=>html`
        <${ActionButton} key=${provider.id} action=${()=>setOut({provider,purpose:"sign_in",next,signingUp})}>
          ${t("Continue with {name}",{name:provider.name})}
        <//>`)}
    <p class="or">${t("or")}</p>`}async function enterAccount(session,next=null){let destination=ownAddress(next)??await homeOf(session),guest=deviceGuest(),asks=guest&&guest.player.id!==session.player.id&&!destination.startsWith("/letter"),renewed=await renewChildren(session);signIn(session),keepChildren(renewed),next==="sign-out"&&keepChildren([]),go(asks?`/guest-games?${new URLSearchParams({next:destination})}`:destination,{replace:!0})}async function renewChildren(as){let kept=[];for(let child of deviceChildren()){let renewed=await tokenFor(child.player,as).catch(unless(404));renewed?kept.push(renewed):await api.get("/me",{as:child}).catch(unless(401))&&(kept.length===0&&await refuse(as,child),kept.push(child))}return kept}var unless=status=>error=>{if(!(error instanceof Problem&&error.status===status))throw error};async function refuse(as,{player}){await api.delete("/tokens/current",{as});let detail=t("{name} plays on this device. Their parent must sign them out before anyone else signs in.",{name:playerName(player)});throw new Problem({status:403,code:"not_signed_in",detail})}function tokenFor({id,type},as){let body={device_name:deviceName()};return type==="pupil"?api.post("/me/pupils/{pupil_id}/tokens",{as,pupil_id:id,body}):api.post("/me/children/{child_id}/tokens",{as,child_id:id,body})}async function homeOf(session){let{schools}=await api.get("/me",{as:session});return schools.length>0?"/desk":"/account"}function UsernameField(control){return html`<${Field} label=${t("Username")} name="username" required maxlength="150"
    autocomplete="username" autocapitalize="none" spellcheck=${!1} ...${control} />`}function NewPasswordField(control){return html`<${Field} label=${t("New password")} name="password" type="password" required
    minlength="8" autocomplete="new-password" hint=${t("At least 8 characters, and hard to guess.")}
    ...${control} />`}function EmailField(control){let hint=t("Used only if you forget your password. You verify it under My account.");return html`<${Field} label=${t("E-mail (optional)")} name="email" type="email"
    autocomplete="email" hint=${hint} ...${control} />`}var ADDRESS=new RegExp("^[\\w.+'-]+@([\\p{L}\\d-]+\\.)+\\p{L}{2,}$","u");function Reset({enter:enter2}){let[step2,setStep]=d("ask");async function ask({username}){let typed=username.trim();await api.post("/password-resets",{body:{username:typed,...ADDRESS.test(typed)&&{email:typed}}}),setStep("asked")}let confirm=async body=>enter2(await api.post("/password-resets/confirm",{body:{...body,device_name:deviceName()}}));if(step2==="ask")return html`
      <${Form} key="ask" submit=${t("Send me a code")} onSubmit=${ask}>
        <${Field} label=${t("Username or e-mail address")} name="username" required
          maxlength="150" autocomplete="username" autocapitalize="none" spellcheck=${!1} />
      <//>
      <button type="button" class="quiet" onClick=${()=>setStep("code")}>${t("I have a code")}</button>`;let sent=t("If the account has a verified e-mail address, your username and a code are on their way. If you never verified yours, or nothing comes, ask whoever runs this server for a code.");return html`
    ${step2==="asked"&&html`<p class="note" role="status">${sent}</p>`}
    <${Form} key="confirm" submit=${t("Set password")} onSubmit=${confirm}>
      <${Field} label=${t("Code")} name="code" required autocomplete="one-time-code" />
      <${NewPasswordField} />
      <p class="soft">${t("This also signs out your other devices and unlinks accounts such as Google’s. Following a pupil then needs a new letter, and the invitations, letters and keys that you made stop working.")}</p>
    <//>`}function SignInPage({query}){let next=query.get("next"),mode=["new","forgotten"].find(name=>query.has(name)&&!(name==="new"&&deviceChild())),address=flags=>`#/sign-in?${new URLSearchParams({...flags,...next&&{next}})}`,enter2=session=>enterAccount(session,next);return mode==="forgotten"?html`
      <${Page} title=${t("Forgotten password")} back=${address({}).slice(1)} width="narrow">
        <div class="panel stack"><${Reset} enter=${enter2} /></div>
      <//>`:html`
    <${Page} title=${t("Teachers and parents")} back="/" width="narrow">
      <div class="panel stack">
        <nav class="tabs">
          <a href=${address({})} aria-current=${mode?void 0:"page"}>
            ${t("I have an account")}
          </a>
          ${!deviceChild()&&html`<a href=${address({new:"1"})} aria-current=${mode&&"page"}>${t("I am new here")}</a>`}
        </nav>
        <${SignInWithProvider} next=${next} signingUp=${!!mode} />
        <${mode?SignUp:SignIn} enter=${enter2} />
        ${!mode&&html`<a href=${address({forgotten:"1"})}>${t("Forgotten your password?")}</a>`}
      </div>
      <p class="note">
        <img src=${cat_default} alt="" width="44" height="40" />
        <span>
          ${t("Are you a pupil?")} <a href="#/class">${t("Go to your class")}</a>
        </span>
      </p>
      <${OperatorLinks} />
    <//>`}function SignIn({enter:enter2}){let submit=async body=>enter2(await api.post("/tokens",{body:{...body,device_name:deviceName()}}));return html`
    <${Form} submit=${t("Sign in")} onSubmit=${submit}>
      <${UsernameField} />
      <${Field} label=${t("Password")} name="password" type="password" required
        autocomplete="current-password" />
    <//>`}function SignUp({enter:enter2}){let guest=deviceGuest();async function submit({keep,...body}){await enter2(keep==="yes"&&guest&&await promote(guest,body)||await api.post("/players",{body:{...body,device_name:deviceName()}}))}return html`
    <${Form} submit=${t("Create account")} onSubmit=${submit}>
      <${UsernameField} minlength="3" hint=${t("Letters and digits, with no spaces.")} />
      <${NewPasswordField} label=${t("Password")} />
      <${Field} label=${t("Your name (optional)")} name="display_name" maxlength="60"
        autocomplete="name" />
      <${EmailField} />
      ${guest&&html`<${WhoPlayed} />`}
    <//>`}function WhoPlayed(){let answers=[["yes",t("I did: keep my games and decks")],["no",t("My child, or someone else")]];return html`
    <fieldset>
      <legend>${t("Who has played on this device?")}</legend>
      ${answers.map(([value,label])=>html`<${Check} type="radio" name="keep" required value=${value} label=${label} />`)}
    </fieldset>`}async function promote(guest,{username,password,display_name,email}){try{display_name&&await api.patch("/me",{as:guest,body:{display_name}});let body={username,password,email,device_name:deviceName()},profile=await api.put("/me/credentials",{as:guest,body});updatePlayer(profile);let{id,type,alias}=profile;return{...guest,player:{id,type,alias,display_name:profile.display_name}}}catch(error){if(error instanceof Problem&&error.status===401)return;throw error}}var provider_return_exports={};__export(provider_return_exports,{default:()=>ProviderReturn});function ProviderReturn({params,query}){let[trip]=d(()=>tripFor(params.provider,query.get("state"))),outcome=useLoad(()=>finish(params.provider,trip,query)),{problem}=outcome,back=trip&&trip.purpose!=="sign_in"?ownAddress(trip.next)??"/account":`/sign-in?${new URLSearchParams(trip?.next?{next:trip.next}:{})}`,screens={unknown:NoAccountYet,confirmed:Confirmed,gone:()=>null};return html`
    <${Page} title=${trip?.provider.name??t("Sign in")} width="narrow">
      ${whenLoaded(outcome,name=>html`<${screens[name]} trip=${trip} back=${back} />`)}
      ${problem&&trip?.purpose!=="confirm"&&html`<div class="row"><a class="button primary" href="#${back}">${t("Go back")}</a></div>`}
    <//>`}async function finish(providerId,trip,answer){if(answer.has("confirm")){let provider=(await api.get("/server")).providers.find(({id})=>id===providerId);if(!provider)throw stale();return await setOut({provider,purpose:"confirm",next:null,playerId:answer.get("confirm")??""}),"gone"}let owner=sessions.get().find(({player})=>player.id===trip?.playerId);if(!trip||trip.purpose!=="sign_in"&&!owner)throw stale();let code=answer.get("code");if(!code)throw turnedBack(trip.provider.name,answer.get("error")==="access_denied");let proof=await proofOf(trip,code).catch(error=>{throw error instanceof Problem&&error.code==="invalid"?stale():error});if(trip.purpose==="confirm")return await api.post("/me/confirm",{as:owner,body:proof}).catch(error=>{if(!(error instanceof Problem&&error.code==="invalid_id_token"))throw error;let{name}=trip.provider;throw refusal(t("{name} did not check that it is you. Close this tab, and confirm another way.",{name}))}),endTrip(),new BroadcastChannel(CONFIRMATIONS).postMessage(trip.playerId),close(),"confirmed";if(trip.purpose==="link"){let{provider,...body}=proof;return await api.put("/me/identities/{provider}",{as:owner,provider,body}),endTrip(),go("/account",{replace:!0}),"gone"}try{return await enter(trip,{create:!!trip.signingUp&&!deviceGuest()}),"gone"}catch(error){if(error instanceof Problem&&error.code==="unknown_identity")return"unknown";throw error}}async function enter(trip,{create,guest}){let body={...trip.proof,may_create:create,device_name:deviceName()},{player,token}=await api.post("/tokens/oidc",{as:guest??null,body}),former=deviceGuest();await enterAccount({player,token},trip.next),endTrip(),former?.player.id===player.id&&api.delete("/tokens/current",{as:former}).catch(()=>{})}function NoAccountYet({trip,back}){let{name}=trip.provider,guest=deviceGuest(),create=({keep})=>enter(trip,{create:!0,guest:keep==="yes"?guest:void 0});return html`
    <section class="panel stack">
      <h2>${t("New here?")}</h2>
      <${Form} submit=${t("Create account")} onSubmit=${create}>
        <p>${t("No account here is linked to this {name} account yet.",{name})}</p>
        ${guest&&html`<${WhoPlayed} />`}
      <//>
    </section>
    <section class="panel stack">
      <h2>${t("Already have an account?")}</h2>
      <p>${t("Sign in as you usually do, then link {name} under My account.",{name})}</p>
      <div class="row"><a class="button" href="#${back}" onClick=${endTrip}>${t("Sign in another way")}</a></div>
    </section>`}function Confirmed(){return html`<p class="note" role="status"><${Icon} name="check" />${t("It is you. You can close this tab.")}</p>`}function stale(){return refusal(t("This sign-in is over, or did not begin in this tab. Start again."))}function turnedBack(name,denied){return refusal(denied?t("The sign-in was cancelled, or {name} did not allow it.",{name}):t("{name} could not sign you in. If it happens again, tell whoever runs this server.",{name}))}var guest_games_exports={};__export(guest_games_exports,{default:()=>GuestGames});function HandOver(taker){return html`
    <${DialogButton} class="primary" look="" title=${t("Hand over to {name}?",{name:taker.name})}
      draw=${()=>html`<${Takers} ...${taker} />`}>
      <${Icon} name="play" />${t("Play here")}
    <//>`}function Takers({player,name}){let warning=t("{name} stays signed in on this device, and you are signed out. You will have to sign in to come back.",{name});return whenLoaded(useLoad(loadFamily),family=>{let others=family.filter(({id})=>id!==player.id);async function handOver(ticked){let takers=[player,...others.filter(({id})=>id in ticked)],children=await Promise.all(takers.map(taker=>tokenFor(taker)));go("/"),keepChildren(children),signIn(children[0])}return html`
      <${Form} submit=${t("Hand over")} onSubmit=${handOver}>
        <p>${warning}</p>
        ${others.length>0&&html`<fieldset>
            <legend>${t("Who else may take a turn here, by tapping their name?")}</legend>
            ${others.map(({id,name:name2,isSafe})=>html`<${Check} name=${id} label=${name2} defaultChecked=${isSafe} />`)}
          </fieldset>`}
      <//>`})}async function loadFamily(){let[pupils,children]=await Promise.all([everything("/me/pupils"),everything("/me/children")]),keptIn=children.some(({plays_with})=>plays_with==="family");return[...pupils.map(({id,first_name})=>({id,type:"pupil",name:first_name,isSafe:!0})),...children.map(child=>({...child,name:playerName(child),isSafe:child.plays_with==="family"||!(keptIn||child.listed)}))]}function NotAPupil(){let names=useLoad(()=>everything("/me/pupils")).data?.map(({first_name})=>first_name);if(!names?.length)return null;let text=t("Already here from school: {names}. Do not add them again, or their teacher will not see their practice.",{names:names.join(", ")});return html`<p class="note list-wraps">${text}</p>`}function LinkedPupils(){let pupils=useLoad(()=>everything("/me/pupils"));function line2({id,first_name:name,last_name,school_name}){let unlink=()=>api.delete("/me/pupils/{pupil_id}",{pupil_id:id}).then(pupils.reload),title=t("Stop following {name}",{name}),warning=t("Your devices are signed out for this child. Nothing changes at school.");return html`
      <li key=${id}>
        <span class="kind-mark" aria-hidden="true">${[...name][0].toUpperCase()}</span>
        <div class="list-row-text">
          <h3><bdi>${pupilName({first_name:name,last_name})}</bdi></h3>
          <small><bdi>${school_name}</bdi></small>
        </div>
        <div class="row">
          <${HandOver} player=${{id,type:"pupil"}} name=${name} />
          <a class="button" href="#/linked/${id}/progress"><${Icon} name="grid" />${t("Progress")}</a>
          <${ConfirmButton} class="round quiet" aria-label=${title} title=${title} warning=${warning}
            confirm=${t("End the link")} action=${unlink}><${Icon} name="close" /><//>
        </div>
      </li>`}let none2=t("If your child’s school uses Addi Cat's, its letter lets you follow their progress here.");return html`
    <section class="panel stack">
      <div class="row apart">
        <h2>${t("My children at school")}</h2>
        <a class="button" href="#/letter"><${Icon} name="school" />${t("I have a letter")}</a>
      </div>
      ${whenLoaded(pupils,all=>all.length>0?html`<ul class="list-rows">${all.map(line2)}</ul>`:html`<p class="soft">${none2}</p>`)}
    </section>`}function GuestGames({query}){let kept=keptGuest.useValue(),guest=useMe()?.type==="account"&&kept?.player.type==="guest"?kept:void 0,played=useLoad(async()=>!!guest&&hasPlayed(guest)),children=useLoad(async()=>guest?everything("/me/children"):[]),carryOn=()=>go(ownAddress(query.get("next"))??"/account",{replace:!0}),settled=!guest||played.data===!1;return h(()=>{settled&&carryOn()},[settled]),settled?null:html`
    <${Page} title=${t("This device’s games")} width="narrow">
      ${whenLoaded(played,()=>whenLoaded(children,all=>html`<${Answers} guest=${guest} family=${all} later=${carryOn} />`))}
    <//>`}async function hasPlayed(as){let[games,practices,decks]=await Promise.all([api.get("/games",{as,query:{limit:1}}),api.get("/practices",{as,query:{limit:1}}),api.get("/decks",{as,query:{limit:2}})]);return[...games.results,...practices.results,...decks.results.filter(deck=>!deck.built_in)].length>0}function Answers({guest,family,later}){let name=playerName(guest.player),guest_token=guest.token;function becomes(child){keepChildren([]),updatePlayer(child,guest_token)}let adopt=({display_name})=>api.post("/me/children",{body:{display_name,guest_token}}).then(becomes),known2=family.map(child=>{let named={name:playerName(child)},add=()=>api.post("/me/children/{child_id}/history",{child_id:child.id,body:{guest_token}}).then(becomes);return html`
      <${ConfirmButton} key=${child.id} class="primary" title=${t("Add these games to {name}’s?",named)} action=${add}
        warning=${t("{name} gets the guest’s games, progress and blocks, and keeps their own. This cannot be undone.",named)}
        confirm=${t("Add the games")}><bdi>${named.name}</bdi>${family.some(other=>other!==child&&playerName(other)===named.name)&&` · ${child.alias}`}<//>`});async function erase(){await api.delete("/me",{as:guest}),await api.outbox.discard(guest),forget(guest.token)}let forgetThem=t("Forget these games");return html`
    <p class="list-wraps">
      ${t("Someone has played here as the guest “{name}”. What should become of their games and progress?",{name})}
    </p>
    <section class="panel stack">
      <h2>${t("They are my child’s")}</h2>
      ${known2.length>0&&html`<div class="row">${known2}</div><h3>${t("Another child")}</h3>`}
      <${Form} submit=${t("Add this child")} onSubmit=${adopt}>
        <${NotAPupil} />
        <${Field} label=${t("Child’s first name")} name="display_name" required
          pattern=".*\\S.*" maxlength="60" autocomplete="off" defaultValue=${guest.player.display_name}
          hint=${t("Your child keeps their games and progress, and plays on here once you sign out. Their decks become yours. Their friends, invitations and shared links are dropped.")} />
      <//>
    </section>
    <section class="panel stack">
      <h2>${t("They are someone else’s")}</h2>
      <p class="soft">
        ${t("If you keep them, they are back when you sign out, and you are asked again at your next sign-in.")}
      </p>
      <div class="row">
        <button type="button" onClick=${later}>${t("Keep them on this device")}</button>
        <${ConfirmButton} class="danger" title=${t("Forget these games?")} action=${erase}
          confirm=${t("Erase for good")} warning=${t("The guest’s games, progress and decks are erased for good. Your account is not touched.")}>${forgetThem}<//>
      </div>
    </section>`}var account_exports={};__export(account_exports,{default:()=>AccountPage});var child_exports2={};__export(child_exports2,{default:()=>child_default2,listedLabel:()=>listedLabel});var my_games_exports={};__export(my_games_exports,{default:()=>MyGames,statusName:()=>statusName});var blocks_exports={};__export(blocks_exports,{BlockList:()=>BlockList,BlocksLink:()=>BlocksLink,default:()=>MyBlocks});function MyBlocks(){let me=useMe(),blocks=useWordedLoad(async()=>me?everything("/me/blocks"):[],[me?.id]),isChild=me?.type==="child",unblock=player_id=>api.delete("/me/blocks/{player_id}",{player_id}).then(blocks.reload),ask=t("Only your parent can unblock someone.");return html`
    <${Page} title=${t("Blocked players")} back="/games" width="narrow">
      <section class="panel stack">
        ${whenLoaded(blocks,all=>html`<${BlockList} blocks=${all} unblock=${isChild?void 0:unblock} />`)}
        ${isChild&&html`<p class="note"><${Icon} name="lock" />${ask}</p>`}
      </section>
    <//>`}function BlockList({blocks,unblock}){if(blocks.length===0)return html`<p class="soft">${t("Nobody is blocked.")}</p>`;let word=t("Unblock"),warning=t("This player and their family will be able to join games again, and to be met in public ones.");return html`
    <ul class="list-rows">
      ${blocks.map(({player_id,name,created_at})=>html`
          <li key=${player_id}>
            <span class="kind-mark safety-block"><${Icon} name="block" /></span>
            <div class="list-row-text"><b><bdi>${name}</bdi></b><small>${showDate(created_at)}</small></div>
            ${unblock&&html`<${ConfirmButton} aria-label=${t("Unblock {name}",{name})} title=${t("Unblock {name}?",{name})}
                warning=${warning} confirm=${word} action=${()=>unblock(player_id)}>${word}<//>`}
          </li>`)}
    </ul>`}function BlocksLink(){let me=useMe();return!me||me.type==="pupil"?null:html`<a class="button" href="#/blocks"><${Icon} name="block" />${t("Blocked players")}</a>`}function useFilters(query){let[chosen,setChosen]=d(Object.fromEntries(query));return(name,allowed)=>[allowed.find(value=>value===chosen[name])??allowed[0],value=>{noteInAddress({...chosen,[name]:value}),setChosen({...chosen,[name]:value})}]}function ShareDialog({gameId:game_id,index=0,onChange,onClose}){let found=useLoad(()=>api.get("/me/share-links",{query:{game_ids:[game_id]}})),[changed,setChanged]=d(void 0);async function share(){setChanged((await api.post("/games/{game_id}/replay/share",{game_id})).viewer_url),onChange?.(!0)}async function revoke(){await api.delete("/games/{game_id}/replay/share",{game_id}),setChanged(""),onChange?.(!1)}let state=changed===""?t("The link no longer works."):t("You have not shared this replay.");return html`
    <${Dialog} title=${t("Share this replay")} onClose=${onClose}>
      ${whenLoaded(found,({results})=>{let url=changed??results.at(0)?.viewer_url;return url?html`<${Link} url=${url} index=${index} revoke=${revoke} />`:html`
          <div class="stack">
            <p class="note" role="status"><${Icon} name="lock" />${state}</p>
            <p>${whoCanWatch()}</p>
            <div class="row">
              <${ActionButton} class="primary" action=${share}><${Icon} name="link" />${t("Make a link")}<//>
            </div>
          </div>`})}
    <//>`}function whoCanWatch(){return t("Anyone with the link can watch, without signing in. They see aliases, never real names.")}function Link({url,index,revoke}){let box=A(null),[atMoment,setAtMoment]=d(index>0),[copied,setCopied]=d(""),address=`${location.origin}/${new URL(url).hash}${atMoment?`?frame=${index}`:""}`;h(()=>box.current?.querySelector("button")?.focus(),[]);function copy(){box.current?.querySelector("input")?.select(),document.execCommand("copy")&&setCopied(address)}return html`
    <div class="stack" ref=${box}>
      <${Field} label=${t("Link")} name="link" readonly value=${address} hint=${whoCanWatch()} />
      ${index>0&&html`<${Check} label=${t("Open at step {index}",{index})} checked=${atMoment}
          onChange=${()=>setAtMoment(!atMoment)} />`}
      <div class="row apart">
        <button type="button" class="primary" aria-live="polite" onClick=${copy}>
          <${Icon} name=${copied===address?"check":"link"} />
          ${copied===address?t("Copied"):t("Copy the link")}
        </button>
        <${ActionButton} class="danger" action=${revoke}>${t("Stop sharing")}<//>
      </div>
    </div>`}var STATUSES=["playing","waiting","finished","abandoned"];function statusName(status){return{playing:t("Under way"),waiting:t("Waiting"),finished:t("Finished"),abandoned:t("Abandoned")}[status]??status}function MyGames({query}){let filter=useFilters(query),[kind,setKind]=filter("kind",["",...KINDS]),[status,setStatus]=filter("status",["",...STATUSES]),nothing=kind||status?t("No games like that."):t("No games yet."),list2=usePagedList({kind:kind||void 0,status:status||void 0,limit:20},loadGames,(games,reload)=>games.length>0?html`<ul class="panel list-rows">${games.map(game=>html`<${GameRow} key=${game.id} game=${game} onBlocked=${reload} />`)}</ul>`:html`<${Empty}><p>${nothing}</p><a class="button primary" href="#/">${t("Play")}</a><//>`),all=["",t("All")];return html`
    <${Page} title=${t("My games")} back="/" actions=${html`<${BlocksLink} />`}>
      <div class="list-filters">
        <${Choices} label=${t("Game")} value=${kind} onChange=${setKind}
          choices=${[all,...KINDS.map(each=>[each,kindName(each)])]} />
        <${Choices} label=${tc("label of a filter","Show")} value=${status} onChange=${setStatus}
          choices=${[all,...STATUSES.map(each=>[each,statusName(each)])]} />
      </div>
      ${list2}
    <//>`}async function loadGames(query){if(!currentSession()&&!keptGuest.get())return{results:[]};let as=await ensureSession(),[page,profile]=await Promise.all([api.get("/games",{query,as}),api.get("/me",{as})]),game_ids=page.results.filter(game=>game.ended_at).map(game=>game.id),links=game_ids.length>0&&["guest","account"].includes(as.player.type)?(await api.get("/me/share-links",{query:{game_ids},as})).results:[],shared=new Set(links.map(link=>link.game_id));return{...page,results:page.results.map(game=>({...game,shared:shared.has(game.id),profile}))}}function Shared({game}){let[shared,setShared]=d(game.shared),[open,setOpen]=d(!1);return html`
    ${shared&&html`<button type="button" aria-haspopup="dialog" onClick=${()=>setOpen(!0)}><${Icon} name="link" />${t("Shared")}</button>`}
    ${open&&html`<${ShareDialog} gameId=${game.id} onChange=${setShared} onClose=${()=>setOpen(!1)} />`}`}function GameRow({game,onBlocked}){let over=game.status==="finished"||game.status==="abandoned",left=!over&&game.seats.every(seat=>!seat.yours||seat.resigned),won=game.seats.some(seat=>seat.yours&&seat.type==="player"&&winnersOf(game).includes(seat.seat)),link=over?game.started_at&&html`<a class="button" href="#/games/${game.id}/replay"><${Icon} name="eye" />${t("Replay")}</a>`:!left&&html`<a class="button primary" href="#/games/${game.id}"><${Icon} name="play" />${t("Carry on")}</a>`;return html`
    <li>
      <${KindMark} kind=${game.kind} />
      <div class="list-row-text">
        <div class="row">
          <h2>${kindName(game.kind)}</h2>
          ${won?html`<span class="badge list-won"><${Icon} name="trophy" />${t("Won")}</span>`:html`<span class="badge">${left?t("You gave up"):statusName(game.status)}</span>`}
          <small>${showTime(game.ended_at??game.created_at)}</small>
        </div>
        <${Scores} game=${game} />
        ${game.result&&html`<small>${whyItEnded(game.result.reason,game.kind)} ${game.unplayed&&whyNobodyWon()} ${isForAdults(game)&&whetherRanked(game,game.profile)}</small>`}
        ${game.status==="abandoned"&&html`<small><a href="#/games/${game.id}">${t("Why it ended")}</a></small>`}
      </div>
      <${SafetyButton} gameId=${game.id} seats=${game.seats} onBlocked=${onBlocked} compact />
      <${Shared} game=${game} />
      ${link}
    </li>`}var child_default2=staffOnly(Child);function Child({params:{id:child_id}}){let load=useLoad(()=>api.get("/me/children/{child_id}",{child_id})),title=load.data?playerName(load.data):t("Games and safety");return html`
    <${Page} title=${title} back="/account">
      ${whenLoaded(load,child=>html`<${Sections} child=${child} changed=${load.reload} />`)}
    <//>`}function Sections({child,changed}){let child_id=child.id,blocks=useWordedLoad(()=>everything("/me/children/{child_id}/blocks",{child_id})),unblock=player_id=>api.delete("/me/children/{child_id}/blocks/{player_id}",{child_id,player_id}).then(blocks.reload);return html`
    <div class="list-halves">
      <${Company} child=${child} changed=${changed} />
      <section class="panel stack">
        <h2>${t("Blocked players")}</h2>
        ${whenLoaded(blocks,all=>html`<${BlockList} blocks=${all} unblock=${unblock} />`)}
      </section>
    </div>
    <${SharedReplays} child_id=${child_id} />
    <section class="panel stack">
      <h2>${t("Games")}</h2>
      <${Games} key="${language.get()} ${child.plays_with} ${child.listed} ${blocks.data?.length}"
        child_id=${child_id} onBlocked=${blocks.reload} />
    </section>`}function Company({child,changed}){let{busy,problem,run}=useAction(),save=body=>run(()=>api.patch("/me/children/{child_id}",{child_id:child.id,body}).then(changed)),choices=[["family",t("Family only")],["friends",t("Family and friends")]],meaning2=child.plays_with==="family"?t("Your child plays only with you, brothers and sisters, and never with strangers."):t("A friend is anyone with whom your child shares a game's code.");return html`
    <section class="panel stack" aria-busy=${!!busy}>
      <h2>${t("Other players")}</h2>
      <${Choices} label=${t("Plays with")} value=${child.plays_with} choices=${choices}
        onChange=${plays_with=>save({plays_with})} />
      <p class="soft" role="status">${meaning2}</p>
      <${Check} label=${listedLabel(child)} checked=${child.listed} onChange=${()=>save({listed:!child.listed})} />
      <${ProblemNote} problem=${problem} />
    </section>`}function SharedReplays({child_id}){let me=useMe()?.id,load=useLoad(()=>everything("/me/children/{child_id}/share-links",{child_id})),warning=t("Every link to this game stops working for good. You can still watch its replay."),row2=({code,game_id,kind,ended_at,maker_id})=>html`
    <li key=${code}>
      <${KindMark} kind=${kind} />
      <div class="list-row-text">
        <a href="#/watch/${code}">${kindName(kind)} · ${showTime(ended_at)}</a>
        <small>${maker_id===me?t("Shared by you"):t("Shared by someone else")}</small>
      </div>
      <${ConfirmButton} title=${t("Withdraw the link")} warning=${warning} confirm=${t("Withdraw")}
        action=${()=>api.delete("/games/{game_id}/replay/share",{game_id}).then(load.reload)}>${t("Stop sharing")}<//>
    </li>`;return html`
    <section class="panel stack">
      <h2>${t("Shared replays")}</h2>
      ${whenLoaded(load,links=>links.length>0?html`<ul class="list-rows">${links.map(row2)}</ul>`:html`<p class="soft">${t("No replay is shared.")}</p>`)}
    </section>`}function listedLabel(child){return child?.plays_with==="family"?t("Allow public leaderboards, under an alias"):t("Allow public leaderboards and games with strangers, under an alias")}function Games({child_id,onBlocked}){return usePagedList({limit:20},async query=>{let path="/me/children/{child_id}/games",page=await api.get(path,{child_id,query});if("cursor"in query)return page;let invitations=await api.get(path,{child_id,query:{invited:!0}});return{...page,results:[...invitations.results,...page.results]}},games=>games.length>0?html`<ul class="list-rows">
            ${games.map(game=>html`<${GameRow2} key=${game.id} ...${{game,onBlocked}} />`)}
          </ul>`:html`<p class="soft">${t("No games yet.")}</p>`)}function GameRow2({game,onBlocked}){return html`
    <li>
      <${KindMark} kind=${game.kind} />
      <div class="list-row-text">
        <div class="row">
          <h3>${kindName(game.kind)}</h3>
          <span class="badge">${statusName(game.status)}</span>
          ${game.public&&html`<span class="badge">${t("Public game")}</span>`}
          <small>${showTime(game.ended_at??game.created_at)}</small>
        </div>
        <${Scores} game=${game} />
      </div>
      <${SafetyButton} gameId=${game.id} seats=${game.seats} onBlocked=${onBlocked} />
      <${GameLink} game=${game} />
    </li>`}function Children(){let children=useWordedLoad(()=>everything("/me/children"));async function add(body){await api.post("/me/children",{body}),await children.reload()}let none2=t("Add a child to give them their own games and progress, with no password to remember.");return html`
    <section class="panel stack">
      <div class="row apart">
        <h2>${t("My children")}</h2>
        <${DialogButton} look="" title=${t("Add a child")} draw=${detailsForm(add)}>
          <${Icon} name="plus" />${t("Add a child")}
        <//>
      </div>
      ${whenLoaded(children,all=>all.length>0?html`<ul class="list-rows">
              ${all.map(child=>html`<${Child2} key=${child.id} child=${child} changed=${children.reload} />`)}
            </ul>`:html`<p class="soft">${none2}</p>`)}
    </section>`}function Child2({child,changed}){let name=playerName(child),child_id=child.id,save=body=>api.patch("/me/children/{child_id}",{child_id,body}).then(changed),erase=()=>api.delete("/me/children/{child_id}",{child_id}).then(()=>discardAnswers(child_id)).then(changed),eraseWarning=t("This child's games and progress are erased for good.");return html`
    <li>
      <span class="kind-mark" aria-hidden="true">${[...name][0].toUpperCase()}</span>
      <div class="list-row-text">
        <h3><bdi>${name}</bdi></h3>
        <small>${name!==child.alias&&`${child.alias} · `}${callsName(child.calls)} · ${child.listed?t("on public leaderboards"):t("private")}${child.plays_with==="family"&&` · ${t("family only")}`}</small>
      </div>
      <div class="row">
        <${HandOver} player=${child} name=${name} />
        <a class="button" href="#/children/${child_id}/progress"><${Icon} name="grid" />${t("Progress")}</a>
        <a class="button" href="#/children/${child_id}/games"><${Icon} name="shield" />${t("Games and safety")}</a>
        <${DialogButton} class="round quiet" aria-label=${t("Change {name}",{name})}
          look="" title=${name} draw=${detailsForm(save,child)}><${Icon} name="edit" /><//>
        <${ActionButton} class="round quiet" aria-label=${t("Download {name}'s data",{name})}
          action=${()=>download("/me/children/{child_id}/export",{child_id})}><${Icon} name="download" /><//>
        <${ConfirmButton} class="round quiet" aria-label=${t("Erase {name}",{name})}
          title=${t("Erase {name}?",{name})} warning=${eraseWarning}
          confirm=${t("Erase for good")} action=${erase}><${Icon} name="trash" /><//>
      </div>
    </li>`}var detailsForm=(save,child)=>close2=>{function submit({display_name,listed,calls,time_zone,totals_up_to,language:language2}){let details={display_name,listed:!!listed,calls:!!calls,time_zone,language:language2,totals_up_to:targetOf(totals_up_to)};return save(child?changes(child,details):details).then(close2)}return html`
    <${Form} submit=${t("Save")} onSubmit=${submit}>
      ${!child&&html`<${NotAPupil} />`}
      <${Field} label=${t("First name")} name="display_name" maxlength="60" autocomplete="off"
        required pattern=".*\\S.*" title=${t("Type your child's first name.")}
        defaultValue=${child?.display_name} />
      <${TargetField} total=${child?.totals_up_to} />
      <${CallsCheck} defaultChecked=${child?.calls??!0}
        note=${t("Your child cannot change this.")} />
      <${Check} name="listed" label=${listedLabel(child)} defaultChecked=${child?.listed} />
      <${LanguageField} initial=${child?.language} />
      <${TimeZoneField} initial=${child?.time_zone} />
    <//>`};function Devices({version}){let loaded=useLoad(()=>Promise.all([everything("/tokens",{query:{limit:200}}),everything("/me/children"),everything("/me/pupils")]));useReloadOn(version,loaded.reload);let signOutOthers=()=>api.delete("/tokens").then(loaded.reload),warning=t("You and your children are signed out on every other device. No game or progress is lost.");return html`
    <section class="panel stack">
      <h2>${t("Signed-in devices")}</h2>
      ${whenLoaded(loaded,([devices,children,pupils])=>html`
          <ul class="list-rows">
            ${devices.sort(inOrderOfUse).map(device=>{let child=children.find(({id})=>id===device.player_id),owner=child?playerName(child):pupils.find(({id})=>id===device.player_id)?.first_name;return html`<${Device} key=${device.id} device=${device} owner=${owner} changed=${loaded.reload} />`})}
          </ul>
          ${devices.length>1&&html`<div class="row">
              <${ConfirmButton} title=${t("Disconnect all other devices?")}
                warning=${warning} confirm=${t("Disconnect them")} action=${signOutOthers}>
                ${t("Disconnect all others")}
              <//>
            </div>`}`)}
    </section>`}function inOrderOfUse(one,other){return Number(other.current)-Number(one.current)||other.last_used_at.localeCompare(one.last_used_at)}function Device({device,owner,changed}){async function signOut(){await api.delete("/tokens/{token_id}",{token_id:device.id}).catch(error=>{if(!(error instanceof Problem&&error.status===404))throw error}),await changed()}let deviceName2=device.device_name??t("Unnamed device"),name=owner?`${owner} · ${deviceName2}`:deviceName2,[since,used]=[device.created_at,device.last_used_at].map(showDate);return html`
    <li>
      <div class="list-row-text">
        <h3><bdi>${name}</bdi></h3>
        <small>
          ${device.current?t("This device"):t("Last used {date}",{date:used})}
          ${` · ${t("signed in {date}",{date:since})}`}
        </small>
      </div>
      ${!device.current&&html`<${ActionButton} action=${signOut} aria-label=${t("Disconnect {name}",{name})}>
          ${t("Disconnect")}
        <//>`}
    </li>`}function Identities({hasPassword}){let server=useServer().data,{data,problem,reload}=useLoad(()=>api.get("/me/identities"));if(!server||!data)return html`<${ProblemNote} problem=${problem} retry=${reload} />`;let rows=[...new Set([...server.providers.map(({id})=>id),...data.results.map(each=>each.provider)])].map(id=>({id,provider:server.providers.find(each=>each.id===id),identity:data.results.find(each=>each.provider===id)}));if(rows.length===0)return null;let working=rows.filter(({provider,identity})=>provider&&identity);return html`
    <section class="panel stack">
      <h2>${t("Linked accounts")}</h2>
      <ul class="list-rows">
        ${rows.map(row2=>{let only=!hasPassword&&working.every(other=>other===row2);return html`<${Row} key=${row2.id} ...${row2} only=${only} changed=${reload} />`})}
      </ul>
    </section>`}function Row({id,provider,identity,only,changed}){let name=provider?.name??id,link=()=>provider&&setOut({provider,purpose:"link",next:"/account"}),unlink=()=>api.delete("/me/identities/{provider}",{provider:id}).then(changed),notes=identity?[identity.email??t("Linked"),!provider&&t("no longer offered here"),provider&&only&&t("your only way to sign in")]:[t("Not linked")],verb=identity?t("Unlink"):tc("verb","Link");return html`
    <li>
      <div class="list-row-text"><h3>${name}</h3><small>${notes.filter(Boolean).join(" · ")}</small></div>
      ${!(identity&&only)&&html`<${ActionButton} action=${identity?unlink:link} aria-label="${verb} ${name}">${verb}<//>`}
    </li>`}function AccountPage(){let me=useMe();return h(()=>{me||go("/sign-in?next=/account",{replace:!0})},[]),me&&html`<${Account} type=${me.type} />`}function Account({type}){let loaded=useLoad(()=>Promise.all([api.get("/me"),api.get("/me/stats")])),adult=type==="account",[passwordChanges,setPasswordChanges]=d(0);async function passwordChanged(){setPasswordChanges(passwordChanges+1),await loaded.reload()}let links=html`
    <a class="button" href="#/games"><${Icon} name="cards" />${t("My games")}</a>
    ${adult&&html`<a class="button" href="#/desk"><${Icon} name="school" />${t("Teacher’s desk")}</a>`}`;return html`
    <${Page} title=${t("My account")} back="/" actions=${links}>
      ${whenLoaded(loaded,([profile,stats])=>html`
          ${adult&&html`<${VerifyEmail} key=${profile.email} />`}
          ${adult&&html`<${LinkedPupils} /><${Children} />`}
          <${Totals} stats=${stats} />
          ${(adult||type==="guest")&&html`<div class="list-halves">
              <${Profile} profile=${profile} onChange=${loaded.reload} />
              <div class="stack">
                ${adult?html`<${Password} profile=${profile} onChange=${passwordChanged} />`:html`<${GuestOffer} />`}
                ${adult&&html`<${Identities} hasPassword=${profile.has_password} />`}
                <${OwnData} />
              </div>
            </div>`}
          ${adult&&html`<${Devices} version=${passwordChanges} />`}`)}
      <${OperatorLinks} />
    <//>`}function Totals({stats}){return html`
    <ul class="tiles" aria-label=${t("Totals")}>
      ${stats.kinds.map(({kind,games,wins})=>{let rating=stats.standings.find(each=>each.kind===kind&&each.metric==="rating");return html`
          <li class="panel account-total">
            <${KindMark} kind=${kind} />
            <div>
              <b>${kindName(kind)}</b>
              <p class="soft">
                ${tn("{count} game","{count} games",games)}${" · "}
                ${tn("{count} win","{count} wins",wins)}
                ${rating&&` · ${t("rating {rating}",{rating:rating.value})}`}
              </p>
            </div>
          </li>`})}
    </ul>`}function Done({children}){return html`<div role="status">${children&&html`<p class="note"><${Icon} name="check" />${children}</p>`}</div>`}function Profile({profile:loaded,onChange}){let adult=loaded.type==="account",[profile,setProfile]=d(loaded),[saved,setSaved]=d(!1);async function save({listed,calls,protected:guarded,totals_up_to,...texts},form){setSaved(!1);let body=changes(profile,{...texts,listed:!!listed,calls:!!calls,totals_up_to:targetOf(totals_up_to),...adult&&{protected:!!guarded}}),stored2=await api.patch("/me",{body});updatePlayer(stored2),setProfile(stored2),form.reset(),setSaved(!0),"email"in body&&await onChange()}let protection=t("Check that it is me before grave changes, such as to my address, my children’s safety or my school"),{alias}=profile,hint=adult?t("Seen by your family, your school and accounts that you play by code. Others see “{alias}”.",{alias}):t("Only you see this name. Other players see “{alias}”.",{alias});return html`
    <section class="panel stack" onInput=${()=>setSaved(!1)}>
      <h2>${t("Profile")}</h2>
      ${loaded.username&&html`<p class="list-wraps">${fill(t("Username: {username}"),{username:html`<b>${loaded.username}</b>`})}</p>`}
      <${Form} submit=${t("Save")} onSubmit=${save}>
        <${Field} label=${t("Name")} name="display_name" maxlength="60" hint=${hint}
          defaultValue=${profile.display_name} />
        ${adult&&html`<${EmailField} defaultValue=${profile.email} />`}
        <${TargetField} total=${profile.totals_up_to} />
        <${CallsCheck} defaultChecked=${profile.calls} />
        <${Check} name="listed" defaultChecked=${profile.listed}
          label=${t("Show my alias on public leaderboards")} />
        ${adult&&html`<${Check} name="protected" defaultChecked=${profile.protected} label=${protection} />`}
      <//>
      <${Done}>${saved&&t("Saved.")}<//>
    </section>`}function Password({profile,onChange}){let[changed,setChanged]=d(!1);async function change(body,form){setChanged(!1),updatePlayer(await api.put("/me/credentials",{body})),form.reset(),await onChange(),setChanged(!0)}return html`
    <section class="panel stack">
      <h2>${t("Password")}</h2>
      ${profile.has_password?html`<${Form} key="change" submit=${t("Change password")} onSubmit=${change}>
              <${Field} label=${t("Present password")} name="current_password" type="password"
                required autocomplete="current-password" />
              <${NewPasswordField} />
            <//>`:html`<${Form} key="first" submit=${t("Set password")} onSubmit=${change}>
              <p>${t("You have no password. One gives you another way to sign in.")}</p>
              <${UsernameField} minlength="3" defaultValue=${profile.username} />
              <${NewPasswordField} />
            <//>`}
      <${Done}>
        ${changed&&t("Done. Your other devices are signed out. So are your children’s.")}
      <//>
    </section>`}function GuestOffer(){return html`
    <section class="panel stack">
      <h2>${t("You are a guest")}</h2>
      <p>
        ${t("Only this browser can open your games. An account keeps them on any device, and can have children.")}
      </p>
      <a class="button primary" href="#/sign-in?new=1">${t("Make an account")}</a>
    </section>`}function OwnData(){async function erase(){let{token="",player}=currentSession()??{};await api.delete("/me"),await discardAnswers(player?.id);let children=player?.type==="account"?deviceChildren():[];for(let child of children)await discardAnswers(child.player.id);go("/"),forget(token)}let warning=t("Your account, your decks, your children and their progress are erased for good. Unfinished games are resigned.");return html`
    <section class="panel stack">
      <h2>${t("My data")}</h2>
      <div class="row">
        <${ActionButton} action=${()=>download("/me/export")}>
          <${Icon} name="download" />${t("Download my data")}
        <//>
        <${ConfirmButton} class="danger" title=${t("Erase your account?")} warning=${warning}
          confirm=${t("Erase for good")} action=${erase}>
          <${Icon} name="trash" />${t("Erase my account")}
        <//>
      </div>
    </section>`}var letter_exports={};__export(letter_exports,{default:()=>Letter});function Letter({params}){let isAdult=useMe()?.type==="account",next=new URLSearchParams({next:location.hash.slice(1)});async function link(code){await api.post("/me/pupils",{body:{code}}).catch(error=>{throw error instanceof Problem&&error.code==="unknown_code"?refusal(t("This code is wrong, too old or used up. Check it, or ask the teacher for a new letter.")):error}),go("/account",{replace:!0})}return html`
    <${Page} title=${t("A letter from school")} back=${isAdult?"/account":"/"} width="narrow">
      ${isAdult?html`<${CodeForm} page="letter" label=${t("The code in the letter")} submit=${t("Follow my child")}
              code=${params.code} onCode=${link} />`:html`
            <${Empty}>
              <p>${t("This letter is for a parent. You need an account of your own to use it.")}</p>
              ${!deviceChild()&&html`<a class="button primary" href="#/sign-in?new=1&${next}">${t("Make an account")}</a>`}
              <a class="button" href="#/sign-in?${next}">${t("I have an account")}</a>
            <//>`}
    <//>`}var replay_exports={};__export(replay_exports,{default:()=>ReplayPage});function WhoAreYou({orGuest}){let back=new URLSearchParams({next:location.hash.slice(1)}),ask=orGuest?t("Who is looking?"):t("Sign in to see this page.");return html`
    <${Empty}>
      <p>${ask}</p>
      ${orGuest&&html`<${ActionButton} class="primary" action=${ensureSession}>${t("Carry on as a guest")}<//>`}
      <a class="button ${orGuest?"":"primary"}" href="#/class">${t("I am a pupil")}</a>
      <a class="button" href="#/sign-in?${back}">${t("I am a teacher or a parent")}</a>
    <//>`}function forPlayers(title,Content){return props=>{let me=useMe(),kept=keptGuest.get();return h(()=>{!me&&kept&&signIn(kept)},[]),me?html`<${Content} ...${props} />`:!kept&&html`<${Page} title=${title()} back="/"><${WhoAreYou} orGuest /><//>`}}function isCall({type}){return type==="total_called"}function callSentence(call,who){let sentence=whatWasCalled(call,who);return call.attempt===1?t("First try: {sentence}",{sentence}):t("Second try: {sentence}",{sentence})}function whatWasCalled({card,total,correct,timeout},who){let label=card?.label;if(timeout)return t("{who} did not call {label} in time.",{who,label});if(total===void 0)return t("{who} asks for help with {label}.",{who,label});let said2=t("{who} calls {total} for {label}.",{who,total,label}),verdict=correct?t("Right!"):t("It makes {value}.",{value:card?.value});return`${said2} ${verdict}`}function hintIn({events,pending_calls=[]}){let call=events.find(isCall),hint=pending_calls.find(({seat})=>seat===call?.seat)?.hint;return hint&&t("Hint: {detail}",{detail:hint.detail})}function CallSteps({index,last,frameAt,seek}){let{busy,problem,run}=useAction(),[lacking2,setLacking]=d({index:-1,step:0}),showing=A(index);showing.current=index,h(()=>()=>{showing.current=-1},[]);async function search(step2){seek(index);for(let at=index+step2;at>=0&&at<=last;at+=step2){let{events}=await frameAt(at);if(showing.current!==index)return;if(events.some(isCall))return seek(at)}setLacking({index,step:step2})}let none2=lacking2.step>0?t("No call after this."):t("No call before this.");return html`
    <div class="row replay-calls" aria-busy=${!!busy}>
      <button type="button" class="quiet" onClick=${()=>run(()=>search(-1))}>
        <${Icon} name="back" />${t("Previous call")}
      </button>
      <button type="button" class="quiet" onClick=${()=>run(()=>search(1))}>
        ${t("Next call")}<${Icon} name="next" />
      </button>
      <small role="status">${lacking2.index===index&&none2}</small>
      <${ProblemNote} problem=${problem} />
    </div>`}function PractiseMisses({gameId:game_id,seats}){let{data:missers=[]}=useLoad(()=>missersHere(game_id,seats)),words=t("Practise what I missed");return missers.map(as=>html`
      <a class="button" href="#/practice?game=${game_id}&player=${as.player.id}">
        <${Icon} name="star" />${sessions.get().length>1?labelFor(words,[as]):words}
      </a>`)}var SPEEDS=[.5,1,2,4,16];function Controls(props){let{index,last,playing,speed,reveal,seek,togglePlaying,setSpeed,toggleReveal}=props;useKeys(props);let button=(name,key,icon,action,look="")=>html`
    <button type="button" class="round ${look}" aria-label=${name} title="${name} (${key})" onClick=${action}>
      <${Icon} name=${icon} />
    </button>`;return html`
    <div class="replay-controls">
      <div class="row replay-buttons">
        ${button(t("Step back"),"←","back",()=>seek(index-1))}
        ${button(playing?t("Pause"):tc("replay control","Play"),tc("key of a keyboard","Space"),playing?"pause":"play",togglePlaying,"primary")}
        ${button(t("Step forward"),"→","next",()=>seek(index+1))}
      </div>
      <div class="replay-slider">
        <input type="range" min="0" max=${last} value=${index} aria-label=${t("Step")}
          onInput=${event=>seek(event.currentTarget.valueAsNumber)} />
        <span style=${{minWidth:`${String(last).length*2+2}ch`}}>${index} / ${last}</span>
      </div>
      <select aria-label=${t("Speed")} value=${speed}
        onChange=${event=>setSpeed(Number(event.currentTarget.value))}>
        ${SPEEDS.map(each=>html`<option value=${each}>×${each===.5?"½":each}</option>`)}
      </select>
      ${props.children}
      <${Check} label=${t("Show hidden cards")} checked=${reveal} onChange=${toggleReveal} />
    </div>`}function useKeys({index,last,seek,togglePlaying}){_(()=>{let actions3={" ":togglePlaying,ArrowLeft:()=>seek(index-1),ArrowRight:()=>seek(index+1),Home:()=>seek(0),End:()=>seek(last)};function pressed(event){let owners=event.key===" "?"dialog, select, button, [type=checkbox]":"dialog, select, [type=range]";event.target instanceof Element&&event.target.closest(owners)||event.altKey||event.ctrlKey||event.metaKey||!(event.key in actions3)||(event.preventDefault(),actions3[event.key]())}return addEventListener("keydown",pressed),()=>removeEventListener("keydown",pressed)})}var REST_MS=200;function useFrame(source,index,ahead){let frames=T(()=>api.replay(source),[language.get()]),shown=A(void 0),busy=A(!1),[state,setState]=d({});async function fetchPage(wanted){busy.current=!0;try{await frames.frame(wanted),setState({})}catch(error){if(!(error instanceof Problem))throw error;setState({problem:error})}setTimeout(()=>{busy.current=!1,setState(state2=>({...state2}))},REST_MS)}return h(()=>setState(state2=>state2.problem?{}:state2),[frames.startOf(index)]),h(()=>{let missing=[index,ahead].find(wanted=>!frames.peek(wanted));missing!==void 0&&!busy.current&&!state.problem&&fetchPage(missing)}),shown.current=frames.peek(index)??shown.current,{frame:shown.current,frameAt:frames.frame,problem:state.problem,retry:()=>setState({})}}function storyOf(frame,replay){let sentences=frame.events.map(event=>sentenceOf(event,frame,replay));return[frame.events.some(event=>event.timeout)&&t("Time ran out."),...sentences,hintIn(frame)].filter(Boolean).join(" ")}function sentenceOf(event,frame,replay){let who=replay.seats[event.seat??0].name;if(event.type==="game_started")return t("The cards are dealt.");if(event.type==="seat_resigned")return t("{who} leaves the game.",{who});if(event.type==="total_called")return callSentence(event,who);if(event.type==="game_ended")return endingOf(event,replay);let board=boardIn(replay.kind,frame);return eventType(replay.kind,event).story?.({who,card:event.card?.label,event,events:frame.events,board})}function endingOf({reason,winners=[]},{kind,seats,unplayed}){let why=whyItEnded(reason,kind);if(unplayed)return`${why} ${whyNobodyWon()}`;if(winners.length===0)return why;let names=listOf(winners.map(seat=>seats[seat].name??"")),win=tn("{names} wins!","{names} win!",winners.length,{names});return`${why} ${win}`}var FRAME_MS=1200,FRAMES_AHEAD=20,ADDRESS_MS=350;function Viewer({replay,source,query,back,mayShare}){let last=replay.frame_count-1,within=wanted=>Math.max(0,Math.min(last,Math.trunc(wanted)||0)),[index,setIndex]=d(within(Number(query.get("frame")))),[playing,setPlaying]=d(!1),[speed,setSpeed]=d(1),[reveal,setReveal]=d(!1),[sharing,setSharing]=d(!1),{frame,frameAt,problem,retry}=useFrame(source,index,within(index+(playing?FRAMES_AHEAD:0))),arrived=frame?.index===index;useFrameInAddress(index,query),_(()=>{if(!playing||!arrived)return;if(index===last)return setPlaying(!1);let timer=setTimeout(()=>setIndex(index+1),FRAME_MS/speed);return()=>clearTimeout(timer)},[playing,arrived,index,speed]);function seek(wanted){setPlaying(!1),setIndex(within(wanted))}function togglePlaying(){!playing&&index===last&&setIndex(0),setPlaying(!playing)}function share(){setPlaying(!1),setSharing(!0)}let actions3=html`
    ${replay.ended_at&&html`<span class="soft replay-date">${showDate(replay.ended_at)}</span>`}
    ${replay.game_id&&html`<${SafetyButton} gameId=${replay.game_id} seats=${replay.seats} compact />`}
    ${mayShare&&html`<button type="button" aria-haspopup="dialog" onClick=${share}><${Icon} name="link" />${t("Share")}</button>`}`;return useBodyClass("with-replay"),html`
    <${Page} title=${kindName(replay.kind)} back=${back} width="wide" actions=${actions3}>
      <div class="replay-board" aria-busy=${!arrived}>
        ${frame&&html`<${Board} kind=${replay.kind} state=${frame} seats=${seatsAt(frame,replay)} toMove=${frame.to_move} reveal=${reveal} />`}
      </div>
      <${ProblemNote} problem=${problem} retry=${retry} />
      <div class="panel replay-desk">
        <p class="replay-story" role="status" aria-live=${playing&&speed>1?"off":"polite"}>
          ${frame?storyOf(frame,replay):!problem&&t("Loading…")}
        </p>
        <${Controls} ...${{index,last,playing,speed,reveal,seek,togglePlaying,setSpeed}}
          toggleReveal=${()=>setReveal(!reveal)}>
          ${replay.calls&&html`<${CallSteps} ...${{index,last,frameAt,seek}} />`}
          ${replay.calls&&replay.game_id&&html`<${PractiseMisses} gameId=${replay.game_id} seats=${replay.seats} />`}
        <//>
      </div>
      ${sharing&&html`<${ShareDialog} gameId=${replay.game_id} index=${index} onClose=${()=>setSharing(!1)} />`}
    <//>`}function seatsAt(frame,replay){return frame.index===replay.frame_count-1?replay.seats:replay.seats.map(({rank,resigned,...seat})=>({...seat,score:frame.scores[seat.seat]}))}function useFrameInAddress(index,query){let noted=A(0);h(()=>{let address=location.hash,timer=setTimeout(()=>{noted.current=performance.now(),location.hash===address&&noteInAddress({...Object.fromEntries(query),frame:index})},noted.current+ADDRESS_MS-performance.now());return()=>clearTimeout(timer)},[index])}function ReplayPage({params:{id:game_id,code:share_code},query}){let me=useMe(),loaded=useLoad(async()=>{if(share_code)return{replay:await api.get("/shared-replays/{share_code}",{share_code})};let as2=sessions.get().length>1?(await findGame(game_id)).as:void 0;return{as:as2,replay:me&&await api.get("/games/{game_id}/replay",{game_id,as:as2})}}),{replay,as}=loaded.data??{},{problem}=loaded,cameFrom=ownAddress(query.get("back"));if(replay){let list2=share_code?"/":replay.seats.some(seat=>seat.yours)?"/games":"/desk",back=cameFrom??list2,mayShare=!share_code&&(me?.type==="guest"||me?.type==="account");return html`<${Viewer} ...${{replay,source:share_code?{share_code}:{game_id,as},query,back,mayShare}} />`}function explain(){if(!share_code&&!me)return html`<${WhoAreYou} />`;if(share_code&&problem?.code==="not_found"){let gone=t("This link is incomplete, or is no longer shared.");return html`<${Empty}><p>${gone}</p><//>`}return problem?.code==="game_not_over"?html`
        <${Empty}>
          <p>${problem.message}</p>
          <a class="button primary" href="#/games/${game_id}">${t("Go to the game")}</a>
        <//>`:whenLoaded(loaded,()=>null)}return html`<${Page} title=${tc("page title","Replay")} back=${cameFrom??"/"}>${explain()}<//>`}var public_board_exports={};__export(public_board_exports,{default:()=>public_board_default});var PERIODS=["all","month","week","day"];function PeriodChoice({value,onChange}){let names={all:t("All time"),month:t("This month"),week:t("This week"),day:t("Today")};return html`<${Choices} label=${t("When")} value=${value} onChange=${onChange}
    choices=${PERIODS.map(period=>[period,names[period]])} />`}function Standings({rows,unit}){let me=useMe()?.id,distinct=[...new Map(rows.map(row2=>[row2.player_id,row2])).values()];return html`
    <div class="panel">
      <table class="standings">
        <thead>
          <tr><th>${t("Rank")}</th><th>${t("Name")}</th><th>${unit}</th></tr>
        </thead>
        <tbody>
          ${distinct.map(({rank,player_id,name,value})=>html`
              <tr key=${player_id} aria-current=${player_id===me?"true":void 0}>
                <td><span class="standings-rank" data-medal=${value>0?rank:void 0}>${rank}</span></td>
                <th scope="row">
                  <bdi>${name}</bdi> ${player_id===me&&html`<span class="badge">${t("You")}</span>`}
                </th>
                <td>${value}</td>
              </tr>`)}
        </tbody>
      </table>
    </div>`}var public_board_default=forPlayers(()=>t("Leaderboards"),Board2);function Board2({query}){let profile=useLoad(()=>api.get("/me")).data,hidden=profile&&whyOffTheBoards(profile),filter=useFilters(query),[kind,setKind]=filter("kind",KINDS),{metrics,ranges,defaults}=LISTS.kinds[kind],sizes=metrics.includes("turns")?numbersIn(ranges.pairs).map(String):[],[metric,setMetric]=filter("metric",metrics),[period,setPeriod]=filter("period",metric==="rating"?["all"]:PERIODS),[pairs,setPairs]=filter("pairs",[`${defaults.pairs}`,...sizes]),[around,setAround]=filter("around",["","me"]),names={wins:t("Wins"),rating:t("Rating"),turns:t("Fewest turns")},unit=metric==="turns"?t("Turns"):names[metric],asked={kind,metric,period,pairs:metric==="turns"?Number(pairs):void 0},list2=usePagedList({...asked,around:around||void 0,limit:20},async({kind:_2,...query2})=>api.get("/leaderboards/{kind}",{kind,query:query2}),rows=>html`<${Rows} rows=${rows} unit=${unit} aroundMe=${!!around&&!hidden} />`);return html`
    <${Page} title=${t("Leaderboards")} back="/" actions=${html`<${OwnClasses} profile=${profile} />`}>
      <div class="standings-page">
        <div class="stack">
          <${Choices} label=${t("Game")} value=${kind} onChange=${setKind}
            choices=${KINDS.map(each=>[each,kindName(each)])} />
          <${Choices} label=${t("Ranked by")} value=${metric} onChange=${setMetric}
            choices=${metrics.map(each=>[each,names[each]])} />
          ${metric!=="rating"&&html`<${PeriodChoice} value=${period} onChange=${setPeriod} /><small>${whichDay()}</small>`}
          ${metric==="turns"&&html`<${Field} as="select" name="pairs" label=${t("Pairs")} value=${pairs}
              onChange=${event=>setPairs(event.currentTarget.value)}>
              ${sizes.map(each=>html`<option>${each}</option>`)}
            <//>`}
          <${Check} label=${t("Around me")} checked=${!!around}
            onChange=${()=>setAround(around?"":"me")} />
        </div>
        <div class="stack">
          ${hidden&&html`<p class="note">${hidden}</p>`}
          ${list2}
          ${profile&&!hidden&&html`<small>${t("Only ranked games count: none against bots, on a shared tablet or with a deck of your own.")}</small>`}
        </div>
      </div>
    <//>`}function whichDay(){let midnight=new Date(new Date().setUTCHours(0,0,0,0)).toISOString();return t("Days, weeks and months follow UTC. By your clock, today’s board began on {time}.",{time:showTime(midnight)})}function Rows({rows,unit,aroundMe}){let me=useMe()?.id;if(rows.length===0)return html`<${Empty}><p>${t("Nobody is on this board yet.")}</p><//>`;let absent=aroundMe&&!rows.some(row2=>row2.player_id===me);return html`
    ${absent&&html`<p class="note">${t("You are not on this board, so here is its top.")}</p>`}
    <${Standings} rows=${rows} unit=${unit} />`}function OwnClasses({profile}){return(profile?.schools??[]).flatMap(school=>school.classes??[]).filter(each=>each.show_leaderboard).map(({id,name})=>html`<a class="button" href="#/classes/${id}/leaderboard"><${Icon} name="school" />${name}</a>`)}var class_board_exports={};__export(class_board_exports,{default:()=>ClassBoardPage});var METRICS=["games","wins","facts"];function ClassBoardPage({params}){let type=useMe()?.type,known2=type==="pupil"||type==="account";return html`
    <${Page} title=${t("Class leaderboard")}
      back=${type==="account"?`/classes/${params.id}`:"/"}>
      ${known2?html`<${ClassLeaderboard} classId=${params.id} />`:html`<${WhoAreYou} />`}
    <//>`}function ClassLeaderboard({classId}){let[metric,setMetric]=d("games"),[period,setPeriod]=d(PERIODS[0]),names={games:t("Games played"),wins:t("Wins"),facts:t("Facts learnt")},list2=usePagedList({classId,metric,period,limit:50},({classId:_2,...query})=>api.get("/classes/{class_id}/leaderboard",{class_id:classId,query}),rows=>rows.length>0?html`<${Standings} rows=${rows} unit=${names[metric]} />`:html`<${Empty}><p>${t("This class has no pupils yet.")}</p><//>`);return html`
    <div class="standings-page">
      <div class="stack">
        <${Choices} label=${t("Ranked by")} value=${metric} onChange=${setMetric}
          choices=${METRICS.map(each=>[each,names[each]])} />
        <${PeriodChoice} value=${period} onChange=${setPeriod} />
      </div>
      <div class="stack">${list2}</div>
    </div>`}var decks_exports={};__export(decks_exports,{default:()=>decks_default});var MAX_CARDS=500,MAX_ADDEND=100,MAX_SUM=200;function readList(text){let words=text.normalize("NFKC").replace(/[^\S\n\r\t]+/g," ").replace(/ ?([+x×*]) ?/gi,"$1").split(/[\s,;="]+/).filter(Boolean),cards=[],unread=[];for(let word of words){let[,first,second,copies=1]=/^(\d+)(?:\+(\d+))?(?:[x×*]([1-9]\d{0,2}))?$/i.exec(word)??[],numbers=(second?[first,second]:[first]).map(Number);numbers.every(number=>number<=(second?MAX_ADDEND:MAX_SUM))?cards.length<=MAX_CARDS&&cards.push(...Array(Number(copies)).fill(numbers.join("+"))):unread.push(word)}return{cards,unread}}function tally(cards){let copies=new Map,sorted=[...cards].sort((a,b)=>totalOf(a)-totalOf(b)||parseInt(b,10)-parseInt(a,10));for(let label of sorted)copies.set(label,(copies.get(label)??0)+1);return copies}function missingSums(cards){return[...new Set(cards.map(label=>String(totalOf(label))))].filter(sum2=>!cards.includes(sum2))}function mayEdit(player){return player?.type==="guest"||player?.type==="account"}function Tray({cards,onRemove}){return html`
    <ul class="deck-tray" aria-label=${t("Cards in the deck")}>
      ${[...tally(cards)].map(([label,copies])=>{let look=label.includes("+")?"deck-card":"deck-card deck-sum",times=copies>1?` ×${copies}`:"",face=html`${label}${times&&html`<sup>×${copies}</sup>`}`;return onRemove?html`
          <li key=${label}>
            <button type="button" class=${look} aria-label=${t("Remove {card}",{card:label+times})}
              onClick=${()=>onRemove(label)}>
              ${face}
            </button>
          </li>`:html`<li key=${label} class=${look}>${face}</li>`})}
    </ul>`}function Uses({deck}){return html`
    <ul class="list-rows" aria-label=${tc("kinds of game","Games")}>
      ${deck.games.map(({kind,playable,detail})=>html`
          <li>
            <${KindMark} kind=${kind} />
            <div class="list-row-text ${playable?"short":""}"><b>${kindName(kind)}</b>${detail&&html`<small>${detail}</small>`}</div>
            ${playable&&html`<a class="button" href="#/new/${kind}?deck=${deck.id}"><${Icon} name="play" />${t("Play")}</a>`}
          </li>`)}
    </ul>`}var decks_default=forPlayers(()=>tc("page title","Decks"),Decks);function Decks(){let decks=useWordedLoad(()=>everything("/decks")),add=html`<a class="button primary" href="#/decks/new"><${Icon} name="plus" />${t("New deck")}</a>`;return html`
    <${Page} title=${tc("page title","Decks")} back="/" actions=${mayEdit(useMe())&&add}>
      ${whenLoaded(decks,all=>html`<ul class="tiles">${all.map(deck=>html`<${Tile} key=${deck.id} deck=${deck} />`)}</ul>`)}
    <//>`}function Tile({deck}){let shown=[0,.3,.6,1].map(share=>deck.cards[Math.round(share*(deck.cards.length-1))]),games=deck.games.filter(game=>game.playable).map(game=>kindName(game.kind));return html`
    <li>
      <a class="panel deck-tile" href="#/decks/${deck.id}">
        <div class="deck-fan" aria-hidden="true">
          ${shown.map(card=>html`<span class=${card.addends?"":"deck-sum"}>${card.label}</span>`)}
        </div>
        <h2><bdi>${deck.name}</bdi></h2>
        <p>${cardCount(deck.cards.length)} ${deck.built_in&&html`<span class="badge">${t("The box")}</span>`}</p>
        <small>${games.join(" · ")}</small>
      </a>
    </li>`}var editor_exports={};__export(editor_exports,{default:()=>editor_default});var TEN=Array.from({length:10},(_2,index)=>index+1),ADDITIONS=TEN.flatMap(first=>TEN.map(second=>`${first}+${second}`)),SUMS=Array.from({length:19},(_2,index)=>String(index+2));function Picker({cards,onChange}){let[copies,setCopies]=d(1),held=tally(cards);function pick(label){let others=cards.filter(card=>card!==label);onChange(held.get(label)===copies?others:[...others,...Array(copies).fill(label)])}return html`
    <${Grid2} title=${t("Additions")} labels=${ADDITIONS} held=${held} pick=${pick} />
    <${Grid2} title=${t("Sum cards")} labels=${SUMS} held=${held} pick=${pick} />
    <${Choices} label=${t("Copies of each card that you pick")}
      value=${copies} onChange=${setCopies} choices=${[1,2,3,4].map(number=>[number,`×${number}`])} />`}function Grid2({title,labels,held,pick}){let[focused,setFocused]=d(0);function move(event){let columns=getComputedStyle(event.currentTarget).gridTemplateColumns.split(" ").length,step2={ArrowLeft:-1,ArrowRight:1,ArrowUp:-columns,ArrowDown:columns}[event.key];if(!step2)return;event.preventDefault();let buttons2=[...event.currentTarget.querySelectorAll("button")];buttons2[buttons2.indexOf(event.target)+step2]?.focus()}return html`
    <fieldset>
      <legend>${title}</legend>
      <div class="deck-grid" onKeyDown=${move}>
        ${labels.map((label,index)=>{let copies=held.get(label)??0;return html`
            <button type="button" class=${label.includes("+")?"":"deck-sum"} aria-pressed=${copies>0}
              tabindex=${index===focused?0:-1} onFocus=${()=>setFocused(index)} onClick=${()=>pick(label)}>
              ${label}${copies>1&&html`<sup>×${copies}</sup>`}
            </button>`})}
      </div>
    </fieldset>`}function withTyped(cards,text){let read=readList(text);if(read.unread.length>0){let words=read.unread.slice(0,5).map(word=>word.slice(0,20));throw refusal(t("Not a card: {words}. An addition has two numbers from 0 to 100, and a sum is from 0 to 200.",{words:words.join(", ")}))}if(cards.length+read.cards.length>MAX_CARDS)throw refusal(tn("A deck holds {count} card at most.","A deck holds {count} cards at most.",MAX_CARDS));return[...cards,...read.cards]}function TypedList({text,onChange,onAdd}){let typed=event=>onChange(event.currentTarget.value),hint=t("Such as 3+4, 7, 25+25. For three copies, write 3+4 x3.");return html`
    <${Form} submit=${t("Add these cards")} onSubmit=${onAdd}>
      <${Field} as="textarea" name="list" rows="6" required label=${t("Cards to add")} hint=${hint}
        value=${text} onInput=${typed} />
    <//>`}function checkRecipe({max_total}){let{min,max}=LISTS.totals;if(!(!max_total||Number.isInteger(max_total)&&min<=max_total&&max_total<=max))throw refusal(t("The recipe’s highest total must be a whole number from {min} to {max}.",{min,max}))}function sameRecipe(one,other){let[first,second]=[one,other].map(recipe=>String([...[...recipe?.tables??[],...recipe?.families??[]].sort(),`to ${recipe?.max_total}`]));return first===second}function recipeOf(values){return{tables:LISTS.tables.filter(table2=>values[`table-${table2}`]),families:FAMILIES.filter(family=>values[family]),max_total:Number(values.max_total)||void 0}}function RecipeForm({recipe,onChange,onUse}){let use=values=>onUse(recipeOf(values)),ticked=event=>onChange(recipeOf(Object.fromEntries(new FormData(event.currentTarget.form))));return html`
    <${Form} submit=${t("Save with these cards")} onSubmit=${use}>
      <p class="soft">
        ${t("A recipe replaces the deck's cards with the additions that you tick, and a sum card for each total. With nothing ticked, it takes them all.")}
      </p>
      <fieldset class="deck-ticks">
        <legend>${t("Fact families")}</legend>
        ${FAMILIES.map(family=>html`<${Check} name=${family} label=${familyName(family)} checked=${!!recipe?.families?.includes(family)}
              onChange=${ticked} />`)}
      </fieldset>
      <fieldset class="deck-ticks">
        <legend>${t("Addition tables")}</legend>
        ${LISTS.tables.map(table2=>html`<${Check} name="table-${table2}" label=${t("Table {table}",{table:table2})}
            checked=${!!recipe?.tables?.includes(table2)} onChange=${ticked} />`)}
      </fieldset>
      <${Field} name="max_total" type="number" ...${LISTS.totals} value=${recipe?.max_total??""} onInput=${ticked}
        label=${t("Highest total (optional)")} />
    <//>`}var drafts=belongings("deck-drafts"),editor_default=forPlayers(()=>t("Deck"),OneDeck);function OneDeck({params,query}){let me=useMe(),isNew=params.id==="new",deck_id=isNew?query.get("copy"):params.id,loaded=useWordedLoad(async()=>deck_id?api.get("/decks/{deck_id}",{deck_id}):null),saved=isNew?void 0:loaded.data;function draw(deck){if(!mayEdit(me)||saved?.built_in)return deck?html`<${Finished} deck=${deck} />`:html`<p class="note">${t("Ask a grown-up to make a deck.")}</p>`;let start={name:saved?.name??(deck?t("Copy of {name}",{name:deck.name}).slice(0,100):""),cards:deck?.cards.map(card=>card.label)??[]};return html`<${Editor} draftKey="${me?.id} ${params.id} ${deck_id}" start=${start} saved=${saved} reload=${loaded.reload} />`}return html`
    <${Page} title=${saved?.name??(isNew?t("New deck"):t("Deck"))} back="/decks"
      width="wide" actions=${saved&&mayEdit(me)&&html`<${Actions} deck=${saved} />`}>
      ${whenLoaded(loaded,draw)}
    <//>`}function Actions({deck}){async function remove(){await api.delete("/decks/{deck_id}",{deck_id:deck.id}),drafts.set(Object.fromEntries(Object.entries(drafts.get()).filter(([key])=>!key.endsWith(deck.id)))),go("/decks",{replace:!0})}return html`
    <a class="button" href="#/decks/new?copy=${deck.id}"><${Icon} name="cards" />${t("Make a copy")}</a>
    ${!deck.built_in&&html`<${ConfirmButton} class="danger" title=${t("Delete this deck?")} action=${remove}
        warning=${t("Its games and their replays are kept.")}
        confirm=${t("Delete the deck")}><${Icon} name="trash" />${t("Delete")}<//>`}`}function Finished({deck}){return html`
    <div class="deck-editor">
      <section class="panel stack">
        <h2>${cardCount(deck.cards.length)}</h2>
        <${Tray} cards=${deck.cards.map(card=>card.label)} />
      </section>
      <div class="panel"><${Uses} deck=${deck} /></div>
    </div>`}function Editor({draftKey,start,saved,reload}){let[way,setWay]=d("pick"),draft=drafts.useValue()[draftKey],{name,cards,typed="",recipe}={...start,...draft},missing=missingSums(cards),outdated=saved&&draft?.base&&draft.base!==stamp(saved),setDraft=next=>drafts.set({...drafts.get(),[draftKey]:next}),edit=change=>setDraft({base:saved&&stamp(saved),...draft,...change}),setCards=cards2=>edit({cards:cards2,recipe:void 0}),setTyped=typed2=>edit({typed:typed2,recipe:void 0}),addTyped=()=>edit({cards:withTyped(cards,typed),typed:"",recipe:void 0}),setRecipe=ticked=>edit({recipe:sameRecipe(ticked,saved?.recipe)?void 0:ticked}),rename=event=>edit({name:event.currentTarget.value}),removeOne=label=>setCards(cards.filter((_2,index)=>index!==cards.lastIndexOf(label)));async function save(contents){if(contents.cards&&contents.cards.length<2)throw refusal(t("A deck needs at least 2 cards."));contents.recipe&&checkRecipe(contents.recipe);let named={name:name.trim()||t("My deck")};if(saved){let deck_id=saved.id;if(stamp(await api.get("/decks/{deck_id}",{deck_id}))!==stamp(saved))throw edit({}),await reload(),refusal(t("Nothing was saved. Check the deck, and save again."));await api.patch("/decks/{deck_id}",{deck_id,body:{...changes(saved,named),...contents}}),await reload()}else go(`/decks/${(await api.post("/decks",{body:{...named,...contents}})).id}`,{replace:!0});setDraft(void 0)}function saveDraft(){if(recipe)return save({recipe});let all=withTyped(cards,typed);return save(saved&&String(all)===String(start.cards)?{}:{cards:all})}let pending=recipe?t("Saving replaces these cards with the recipe that you ticked. Picking or typing a card drops the recipe."):typed.trim()&&t("Saving also adds the cards that you typed."),ways=[["pick",t("Pick")],["type",t("Type or paste")],["recipe",t("Recipe")]];return html`
    <div class="deck-editor">
      <section class="panel stack">
        <${Choices} label=${t("Add cards")} value=${way} onChange=${setWay} choices=${ways} />
        ${way==="pick"&&html`<${Picker} cards=${cards} onChange=${setCards} />`}
        ${way==="type"&&html`<${TypedList} text=${typed} onChange=${setTyped} onAdd=${addTyped} />`}
        ${way==="recipe"&&html`<${RecipeForm} recipe=${recipe??saved?.recipe} onChange=${setRecipe}
            onUse=${recipe2=>save({recipe:recipe2})} />`}
      </section>
      <div class="stack">
        <section class="panel stack">
          ${outdated&&html`<p class="note bad list-wraps" role="alert">${changedElsewhere(saved)}</p>`}
          <${Form} submit=${t("Save deck")} onSubmit=${saveDraft}>
            <${Field} label=${t("Deck name")} name="name" maxlength="100" value=${name}
              placeholder=${t("My deck")}
              onInput=${rename} />
          <//>
          ${saved&&!draft?html`<${Uses} deck=${saved} />`:html`<p class="soft">${t("Not saved yet. Save to see which games it can serve.")}</p>`}
        </section>
        <section class="panel stack">
          <div class="row apart">
            <h2 aria-live="polite">${cardCount(cards.length)}</h2>
            ${draft&&html`<button type="button" class="quiet" onClick=${()=>setDraft(void 0)}>
              <${Icon} name="again" />${t("Undo changes")}
            </button>`}
          </div>
          ${pending&&html`<p class="note">${pending}</p>`}
          ${missing.length>0&&html`<button type="button" onClick=${()=>setCards([...cards,...missing])}>
              <${Icon} name="plus" />${t("Add the missing sum cards")}
            </button>`}
          ${cards.length>0&&html`<${Tray} cards=${cards} onRemove=${removeOne} /><small>${t("Press a card to take one out.")}</small>`}
        </section>
      </div>
    </div>`}function stamp({name,cards}){return JSON.stringify([name,...cards.map(({label})=>label)])}function changedElsewhere({name,cards}){return tn("This deck was changed elsewhere, and is now “{name}”, with {count} card. Saving puts your changes over that, and “Undo changes” shows it.","This deck was changed elsewhere, and is now “{name}”, with {count} cards. Saving puts your changes over that, and “Undo changes” shows it.",cards.length,{name})}var later_default={"for-teachers/home/page.js":page_exports,"for-teachers/pupils/class-list.js":class_list_exports,"for-teachers/roster/class-import.js":class_import_exports,"for-teachers/cards/page.js":page_exports2,"for-teachers/lesson/page.js":page_exports3,"for-teachers/assignments/page.js":page_exports4,"for-teachers/cards/letters.js":letters_exports,"for-teachers/settings/page.js":page_exports5,"for-teachers/pupils/page.js":page_exports6,"for-teachers/school/overview.js":overview_exports,"for-teachers/roster/school-import.js":school_import_exports,"for-teachers/school/staff.js":staff_exports,"for-teachers/school/inactive.js":inactive_exports,"for-teachers/school/links.js":links_exports,"for-teachers/school/keys.js":keys_exports,"for-teachers/school/log.js":log_exports,"for-teachers/school/settings.js":settings_exports,"progress/class.js":class_exports,"progress/pupil.js":pupil_exports,"progress/report.js":report_exports,"progress/child.js":child_exports,"progress/certificate.js":certificate_exports,"progress/own.js":own_exports,"account/sign-in.js":sign_in_exports,"account/provider-return.js":provider_return_exports,"account/guest-games.js":guest_games_exports,"account/account.js":account_exports,"account/letter.js":letter_exports,"safety/child.js":child_exports2,"safety/blocks.js":blocks_exports,"history/my-games.js":my_games_exports,"history/replay/replay.js":replay_exports,"leaderboards/public-board.js":public_board_exports,"leaderboards/class-board.js":class_board_exports,"decks/decks.js":decks_exports,"decks/editor.js":editor_exports};export{later_default as default};
